import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ProfileView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { addMissingSpaces, useAdding } from './adding';

/** Offers to install the Spaces whose tools a profile lists. */
export function MissingSpaces({ profile: { name, missingSpaces } }: { profile: ProfileView }) {
  const { t } = useTranslation();
  const job = useAdding((state) => state.missing[name]);
  const stages = useAdding((state) => state.stages);
  const count = missingSpaces.length;
  if (count === 0) return null;

  const running = job?.state === 'running';
  const add = (
    <Button small look="primary" icon={Plus} busy={running} onClick={() => addMissingSpaces(name, null)}>
      {t('spaces.missing.add', { count })}
    </Button>
  );

  return (
    <Stack gap={8}>
      <Note tone="warn" role="status" title={t('spaces.missing.title', { count })} actions={add}>
        {missingSpaces.map(({ alias, slug }) => {
          const stage = running && stages[alias]?.at(-1);
          return (
            <p key={alias}>
              <Identifier id={slug ?? alias} /> {stage && t(`spaces.stage.${stage}`)}
            </p>
          );
        })}
      </Note>
      {job?.state === 'failed' && <ProblemNote problem={job.failure} />}
    </Stack>
  );
}
