import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Check, Verdict } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Hint, Row, Stack } from '@/kit/layout';
import { quoted } from '../fixing/wording';
import styles from './checks.module.css';
import { checkInWords, faultsInWords } from './wording';

export const passes = ({ passed, runs }: Verdict) => passed === runs;

interface Props {
  check: Check;
  verdict?: Verdict;
  /** Offered beside the faults. */
  remedy?: ReactNode;
  children?: ReactNode;
}

export function CheckRow({ check, verdict, remedy, children }: Props) {
  const { t } = useTranslation();
  return (
    <Row className={styles.check} data-testid="check" data-passed={verdict && passes(verdict)}>
      <Stack gap={3} grow>
        {check.before.length > 0 && <Hint>{t('checks.after', { sentences: check.before.map(quoted) })}</Hint>}
        <strong dir="auto">{quoted(check.say)}</strong>
        <Hint title={check.expect.join('\n')}>{checkInWords(check)}</Hint>
        {verdict && !passes(verdict) && (
          <Row wrap>
            <p className={styles.faults}>{faultsInWords(verdict).join(' ')}</p>
            {remedy}
          </Row>
        )}
      </Stack>
      {verdict && <Rate verdict={verdict} />}
      {children}
    </Row>
  );
}

function Rate({ verdict }: { verdict: Verdict }) {
  const { t } = useTranslation();
  const [{ passed, runs }, good] = [verdict, passes(verdict)];
  return (
    <Badge tone={good ? 'good' : passed > 0 ? 'warn' : 'bad'} icon={good ? CircleCheck : CircleX}>
      {runs > 1 ? t('checks.rate', { passed, runs }) : t(good ? 'checks.passed' : 'checks.failed')}
    </Badge>
  );
}
