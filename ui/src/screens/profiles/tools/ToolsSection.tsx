import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { ProfileView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loaded } from '@/kit/states';
import { searchSpacesFor } from '@/sources/browsing';
import { ToolChecklist } from './ToolChecklist';
import { UnresolvedLines } from './UnresolvedLines';

export function ToolsSection({ profile }: { profile: ProfileView }) {
  const { t } = useTranslation();
  const sources = useBackend('sources');
  return (
    <Stack gap={6}>
      <Row>
        <h3>{t('profiles.tools.title')}</h3>
        <Spacer />
        <Button small icon={Plus} onClick={() => searchSpacesFor('')}>
          {t('profiles.tools.addMore')}
        </Button>
      </Row>
      <Hint>{t('profiles.tools.hint')}</Hint>
      {sources.data?.problem && <ProblemNote problem={sources.data.problem} />}
      {profile.notesProblem && <ProblemNote problem={profile.notesProblem} />}
      {profile.inheritsTools && <Note>{t('profiles.tools.inherited')}</Note>}
      <UnresolvedLines profile={profile} />
      <Loaded query={sources}>{(list) => <ToolChecklist profile={profile} sources={list.sources} />}</Loaded>
    </Stack>
  );
}
