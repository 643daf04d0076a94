import type { RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedAgent } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { ProblemNote } from '@/kit/ProblemNote';
import { attempt } from '@/kit/toasts';
import { activateProfile } from '@/profile/edits';
import { Caveats } from '@/sources/Caveats';

interface Props {
  imported: ImportedAgent;
  opener: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function AgentImported({ imported: { profile, added, problems }, opener, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog
      title={t('agents.done.title', { profile })}
      description={t('agents.done.description', { count: added.flatMap(({ tools }) => tools).length })}
      closeLabel={t('common.notNow')}
      action={
        <Button type="submit" look="primary">
          {t('profiles.activate')}
        </Button>
      }
      opener={opener}
      onSubmit={() => void attempt(activateProfile(profile).then(onClose))}
      onClose={onClose}
    >
      {problems.length > 0 && <strong>{t('agents.done.leftOut')}</strong>}
      {problems.map((problem, index) => (
        <ProblemNote key={index} problem={problem} />
      ))}
      {added.map((source) => (
        <Caveats key={source.name} added={source} />
      ))}
    </Dialog>
  );
}
