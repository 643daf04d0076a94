import clsx from 'clsx';
import { VisuallyHidden } from 'radix-ui';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Progress } from '@/api/types';
import type { Call, EventOf } from '@/conversation/timeline';
import { Badge } from '@/kit/Badge';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { duration, toolName } from '@/kit/format';
import { Card, Hint, Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { ProgressBar } from '@/kit/ProgressBar';
import { toneClass } from '@/kit/tone';
import { phrase } from '@/locales/backend';
import { Approval, Remedy } from './CallPrompts';
import styles from './calls.module.css';
import { factsOf } from './facts';
import { ARGUMENTS_FOLD, FoldedFacts } from './Folded';
import { Part, RawCall, ResultPart } from './parts';
import { Question } from './Question';
import { CALL_LOOKS, callState, isRunning } from './state';
import { useNow } from './useNow';

interface Props {
  call: Call;
  live: boolean;
  profile: string;
}

export const CallCard = memo(function CallCard({ call, live, profile }: Props) {
  const { t } = useTranslation();
  const { started, ended, progress, question } = call;
  const state = callState(call, live);
  const name = toolName(started.tool);
  const facts = factsOf(started.arguments);

  return (
    <Card
      gap={8}
      className={clsx(styles.card, toneClass(CALL_LOOKS[state].tone))}
      role="article"
      aria-label={name}
      data-testid="call"
      data-tool={started.tool}
      data-outcome={ended?.outcome ?? (live || call.detached ? 'running' : 'cancelled')}
    >
      <Stack gap={2}>
        <Row wrap>
          <h3 className={styles.name}>{name}</h3>
          {isRunning(state) && <Timer since={started.at} />}
          {ended && state !== 'refused' && <span className={styles.time}>{duration(ended.durationMs)}</span>}
          <Badge {...CALL_LOOKS[state]}>{t(`calls.state.${state}`)}</Badge>
        </Row>
        <Identifier id={started.tool} />
        <Source name={started.source} />
        {started.parent !== undefined && <VisuallyHidden.Root>{t('calls.step')}</VisuallyHidden.Root>}
      </Stack>

      {facts.length > 0 && (
        <Part title={t('calls.arguments')}>
          <FoldedFacts facts={facts} fold={ARGUMENTS_FOLD} />
        </Part>
      )}
      {state === 'waiting' && <Approval id={started.call} />}
      {state === 'asking' && question && (
        <Question
          key={JSON.stringify([question.message, question.schema])}
          asked={question}
          source={started.source ?? name}
        />
      )}
      {isRunning(state) && progress && <ProgressLine progress={progress} />}
      {ended && <Ending ended={ended} source={started.source} profile={profile} />}

      <Disclosure label={t('calls.raw')}>
        <RawCall started={started} ended={ended} />
      </Disclosure>
    </Card>
  );
});

function Timer({ since }: { since: number }) {
  const { t } = useTranslation();
  const elapsed = Math.max(0, useNow(true) - since);
  return (
    <span className={styles.time} role="timer">
      {t('common.seconds', { amount: elapsed / 1000 })}
    </span>
  );
}

function Source({ name }: { name: string | null }) {
  const { t } = useTranslation();
  const source = useBackend('sources').data?.sources.find((source) => source.name === name);
  if (name === null) return <Hint>{t('calls.noSource')}</Hint>;
  if (source?.kind === 'combined') return <Hint>{t('calls.combined')}</Hint>;
  return <Hint>{source?.kind === 'builtIn' ? t('common.builtIn') : t('calls.from', { source: name })}</Hint>;
}

function ProgressLine({ progress: { message, fraction } }: { progress: Progress }) {
  const { t } = useTranslation();
  return (
    <Stack gap={3}>
      {message && <Hint>{phrase(message)}</Hint>}
      {fraction !== null && (
        <Row>
          <ProgressBar label={phrase(message) || t('calls.state.running')} fraction={fraction} />
          <span className={styles.percent}>{t('calls.percent', { fraction })}</span>
        </Row>
      )}
    </Stack>
  );
}

interface EndingProps {
  ended: EventOf<'callEnded'>;
  source: string | null;
  profile: string;
}

function Ending({ ended: { tool, outcome, problem, content }, source, profile }: EndingProps) {
  // With a problem, the content is only that problem as the model was told it.
  if (problem) {
    const remedy = <Remedy code={problem.code} tool={tool} source={source} profile={profile} />;
    return <ProblemNote role="note" tone={CALL_LOOKS[outcome].tone} problem={problem} actions={remedy} />;
  }
  return <ResultPart tool={tool} content={content} />;
}
