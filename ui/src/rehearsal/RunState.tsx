import { useTranslation } from 'react-i18next';
import type { Failure } from '@/api/failure';
import type { Rehearsed } from '@/api/rehearsed';
import type { Cost } from '@/api/types';
import { Button } from '@/kit/Button';
import { InView } from '@/kit/InView';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { ProgressBar } from '@/kit/ProgressBar';
import { modelName } from '@/model/builtIn';
import { cancelRehearsals } from './useRehearsal';

interface Run {
  isPending: boolean;
  progress: Rehearsed | null;
  problem: Failure | null;
}

/** How far a run has come, or why it failed. */
export function RunState({ run: { isPending, progress, problem } }: { run: Run }) {
  const { t } = useTranslation();
  if (problem) return <ProblemNote problem={problem} />;
  if (!isPending) return null;
  return (
    <InView step="running">
      <Row gap={12} data-testid="rehearsing">
        <Stack gap={5} grow>
          <Hint>{progress ? t('fixing.progress.count', { ...progress }) : t('fixing.progress.starting')}</Hint>
          <ProgressBar label={t('fixing.progress.label')} fraction={progress ? progress.done / progress.total : 0} />
        </Stack>
        <Button small onClick={cancelRehearsals}>
          {t('common.cancel')}
        </Button>
      </Row>
    </InView>
  );
}

export function CostNote({ cost, times = 1 }: { cost: Cost; times?: number }) {
  const { t } = useTranslation();
  const facts = { count: cost.requests * times, model: modelName(cost.model) };
  return cost.mayBePaid ? <Note tone="warn">{t('fixing.paid', facts)}</Note> : <Hint>{t('fixing.free', facts)}</Hint>;
}
