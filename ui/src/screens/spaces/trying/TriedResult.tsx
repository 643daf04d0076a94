import { useTranslation } from 'react-i18next';
import type { Params } from '@/api/backend';
import type { TriedCall } from '@/api/types';
import { RawCall, ResultPart } from '@/calls/parts';
import { CALL_LOOKS } from '@/calls/state';
import { Badge } from '@/kit/Badge';
import { Disclosure } from '@/kit/Disclosure';
import { duration } from '@/kit/format';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { SignInButton } from '@/sources/SignIn';
import styles from './trying.module.css';

export function TriedResult({ tried, sent }: { tried: TriedCall; sent: Params<'tryTool'> }) {
  const { t } = useTranslation();
  const { outcome, content, problem, durationMs, tokens } = tried;
  return (
    <Stack gap={8} className={styles.result} data-testid="tried" data-outcome={outcome}>
      <Row wrap role="status">
        <Badge {...CALL_LOOKS[outcome]}>{t(`calls.state.${outcome}`)}</Badge>
        <Spacer />
        <Hint>
          {[duration(durationMs), ...(problem ? [] : [t('trying.resultCost', { count: tokens })])].join(' · ')}
        </Hint>
      </Row>
      {problem && outcome !== 'cancelled' && (
        <ProblemNote
          tone={CALL_LOOKS[outcome].tone}
          problem={problem}
          actions={problem.code === 'signInNeeded' && <SignInButton name={sent.source} />}
        />
      )}
      {!problem && <ResultPart tool={sent.tool} content={content} />}
      {!problem && outcome === 'error' && <Hint>{t('trying.failedHint')}</Hint>}
      <Disclosure label={t('calls.raw')}>
        <RawCall started={sent} ended={tried} />
      </Disclosure>
    </Stack>
  );
}
