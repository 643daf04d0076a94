import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { onRehearsed } from '@/api/rehearsed';
import type { Cost } from '@/api/types';
import { Button } from '@/kit/Button';
import { InView } from '@/kit/InView';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { ProgressBar } from '@/kit/ProgressBar';
import { cancel, useCancelOnClose } from './cancelling';
import { TakeoverReport } from './TakeoverReport';
import styles from './trying.module.css';

export function Takeovers({ source, profile, cost }: { source: string; profile: string; cost: Cost }) {
  const { t } = useTranslation();
  const rehearsal = useMutation({ mutationFn: () => call('rehearseNewcomer', { source, profile }) });
  const { isPending, error, data } = rehearsal;
  useCancelOnClose(isPending);

  return (
    <Stack gap={10} className={styles.section}>
      <Row gap={12}>
        <Stack gap={1} grow>
          <h3>{t('trying.takeover.title')}</h3>
          <Hint>{t('trying.takeover.hint', { profile })}</Hint>
        </Stack>
        <Button busy={isPending} onClick={() => rehearsal.mutate()}>
          {t('trying.takeover.start')}
        </Button>
      </Row>
      {cost.mayBePaid && cost.requests > 0 && (
        <Note tone="warn">{t('trying.takeover.paid', { count: cost.requests, model: cost.model })}</Note>
      )}
      {isPending && <Progress />}
      {error && error.code !== 'rehearsalCancelled' && (
        <ProblemNote problem={error} onRetry={() => rehearsal.mutate()} />
      )}
      {data && (
        <InView step="report">
          <TakeoverReport report={data} />
        </InView>
      )}
    </Stack>
  );
}

function Progress() {
  const { t } = useTranslation();
  const [fraction, setFraction] = useState(0);
  useEffect(() => onRehearsed(({ done, total }) => setFraction(Math.min(1, done / Math.max(1, total)))), []);
  return (
    <Row>
      <ProgressBar label={t('trying.takeover.progress')} fraction={fraction} />
      <Button small onClick={cancel}>
        {t('common.cancel')}
      </Button>
    </Row>
  );
}
