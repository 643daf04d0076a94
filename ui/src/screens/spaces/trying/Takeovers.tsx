import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { Cost } from '@/api/types';
import { Button } from '@/kit/Button';
import { InView } from '@/kit/InView';
import { Hint, Row, Ruled, Stack } from '@/kit/layout';
import { CostNote, RunState } from '@/rehearsal/RunState';
import { useRehearsal } from '@/rehearsal/useRehearsal';
import { TakeoverReport } from './TakeoverReport';

export function Takeovers({ source, profile, cost }: { source: string; profile: string; cost: Cost }) {
  const { t } = useTranslation();
  const rehearsal = useRehearsal(() => call('rehearseNewcomer', { source, profile }));
  const { isPending, data } = rehearsal;

  return (
    <Ruled>
      <Row gap={12}>
        <Stack gap={1} grow>
          <h3>{t('trying.takeover.title')}</h3>
          <Hint>{t('trying.takeover.hint', { profile })}</Hint>
        </Stack>
        <Button busy={isPending} onClick={() => rehearsal.start()}>
          {t('trying.takeover.start')}
        </Button>
      </Row>
      {cost.mayBePaid && cost.requests > 0 && <CostNote cost={cost} />}
      <RunState run={rehearsal} />
      {data && (
        <InView step="report">
          <TakeoverReport report={data} />
        </InView>
      )}
    </Ruled>
  );
}
