import { useMutation } from '@tanstack/react-query';
import { Play, Undo2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { Change } from '@/api/types';
import { Button } from '@/kit/Button';
import { Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { CostNote, RunState } from '@/rehearsal/RunState';
import { useRehearsal } from '@/rehearsal/useRehearsal';
import { CheckRow } from '../checks/CheckRow';
import { Tally } from '../checks/Tally';
import { undoEdits } from './applying';
import { changeMade } from './wording';

export interface KeptFix {
  change: Change | null;
  edits: number;
}

/** A fix that has been applied: take it back, or see the checks pass. */
export function Kept({ profile, fix, onUndone }: { profile: string; fix: KeptFix; onUndone: () => void }) {
  const { t } = useTranslation();
  const cost = useBackend('checks', { profile }).data?.cost;
  const run = useRehearsal(() => call('runChecks', { profile, repeats: 1 }));
  const undoing = useMutation({ mutationFn: () => undoEdits(profile, fix.edits), onSuccess: onUndone });
  // The button that led here has gone, and the focus with it.
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => note.current?.focus(), []);
  const undo = fix.edits > 0 && (
    <Button small icon={Undo2} busy={undoing.isPending} onClick={() => undoing.mutate()}>
      {t('common.undo')}
    </Button>
  );
  return (
    <Stack>
      <Note
        ref={note}
        tabIndex={-1}
        role="status"
        tone="good"
        data-testid="fix-kept"
        title={t(fix.change ? 'fixing.report.applied' : 'fixing.report.saved', { profile })}
        actions={undo}
      >
        {fix.change && <p>{t('fixing.report.appliedWhat', { what: changeMade(fix.change) })}</p>}
      </Note>
      {undoing.error && <ProblemNote problem={undoing.error} />}
      <Row>
        <Button look="primary" icon={Play} data-testid="run-checks" busy={run.isPending} onClick={() => run.start()}>
          {t('checks.run')}
        </Button>
      </Row>
      {cost?.mayBePaid && <CostNote cost={cost} />}
      <RunState run={run} />
      {run.data && <Tally verdicts={run.data} />}
      {run.data?.map((verdict, index) => (
        <CheckRow key={index} check={verdict.check} verdict={verdict} />
      ))}
    </Stack>
  );
}
