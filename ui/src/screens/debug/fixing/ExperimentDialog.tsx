import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { Check, ExperimentPlan } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Stack } from '@/kit/layout';
import { Bullets } from '@/kit/lists';
import { Loaded } from '@/kit/states';
import { CostNote, RunState } from '@/rehearsal/RunState';
import { useRehearsal } from '@/rehearsal/useRehearsal';
import styles from './fixing.module.css';
import { Report } from './Report';
import { changeToMake, quoted } from './wording';

const RUNS = 10;

interface Props {
  profile: string;
  say: string;
  /** Null while `children` are still asking for it. */
  check: Check | null;
  /** Given while `check` leaves out the sentence that came before. */
  includePrevious?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** From what will be tried, through trying it, to what was found. */
export function ExperimentDialog({ profile, say, check, includePrevious, onClose, children }: Props) {
  const { t } = useTranslation();
  const plan = useQuery({
    queryKey: ['planExperiment', profile, check],
    queryFn: check ? () => call('planExperiment', { profile, check, runs: RUNS }) : skipToken,
    gcTime: 0,
  });
  const run = useRehearsal((check: Check) => call('runExperiment', { profile, check, runs: RUNS }));
  const start = (
    <Button look="primary" type="submit" data-testid="find-cause" disabled={!plan.data} busy={run.isPending}>
      {t('fixing.wrong.start')}
    </Button>
  );
  // Back to the plan, which says what the further requests would cost.
  function tryAfterPrevious() {
    includePrevious?.();
    run.reset();
  }

  return (
    <Dialog
      wide
      // A price must be passed on the way to the button.
      pinned={!plan.data?.cost.mayBePaid}
      title={t(run.data || !children ? 'fixing.wrong.reportTitle' : 'fixing.wrong.title')}
      description={quoted(say)}
      closeLabel={t('common.close')}
      action={
        run.data
          ? children && (
              <Button key="back" onClick={run.reset}>
                {t('common.back')}
              </Button>
            )
          : start
      }
      onSubmit={() => {
        if (check && plan.data && !run.data && !run.isPending) run.start(check);
      }}
      onClose={onClose}
    >
      {run.data ? (
        <Report profile={profile} experiment={run.data} onTryAfterPrevious={includePrevious && tryAfterPrevious} />
      ) : (
        <>
          {!run.isPending && children}
          {check && <Loaded query={plan}>{(planned) => <Plan plan={planned} />}</Loaded>}
          <RunState run={run} />
        </>
      )}
    </Dialog>
  );
}

function Plan({ plan: { changes, runs, cost } }: { plan: ExperimentPlan }) {
  const { t } = useTranslation();
  return (
    <Stack gap={6} className={styles.plan} data-testid="plan">
      <p>{changes.length > 0 ? t('fixing.wrong.plan', { count: runs }) : t('fixing.wrong.noPlan')}</p>
      <Bullets>
        {changes.map((change, index) => (
          <li key={index}>
            {changeToMake(change)} {'line' in change && <span className={styles.soft}>{quoted(change.line)}</span>}
          </li>
        ))}
      </Bullets>
      <CostNote cost={cost} />
    </Stack>
  );
}
