import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Progress } from '@/api/types';
import type { Call, EventOf } from '@/conversation/timeline';
import { Badge } from '@/kit/Badge';
import { CodeBlock, Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { duration, toolName } from '@/kit/format';
import { Card, Hint, Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { ProgressBar } from '@/kit/ProgressBar';
import { toneClass } from '@/kit/tone';
import { Approval, Remedy } from './CallPrompts';
import styles from './calls.module.css';
import { factsOf } from './facts';
import { ARGUMENTS_FOLD, FoldedFacts } from './Folded';
import { Question } from './Question';
import { ResultBlock } from './ResultBlock';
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
          <h4 className={styles.name}>{name}</h4>
          {isRunning(state) && <Timer since={started.at} />}
          {ended && state !== 'refused' && <span className={styles.time}>{duration(ended.durationMs)}</span>}
          <Badge {...CALL_LOOKS[state]}>{t(`calls.state.${state}`)}</Badge>
        </Row>
        <Identifier id={started.tool} />
        <Source name={started.source} />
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
        <Raw call={call} />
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
  return <Hint>{source?.kind === 'builtIn' ? t('common.builtIn') : t('calls.from', { source: name })}</Hint>;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <h5>{title}</h5>
      <Stack gap={2}>{children}</Stack>
    </div>
  );
}

function ProgressLine({ progress: { message, fraction } }: { progress: Progress }) {
  const { t } = useTranslation();
  return (
    <Stack gap={3}>
      {message && <Hint>{message}</Hint>}
      {fraction !== null && (
        <Row>
          <ProgressBar label={message || t('calls.state.running')} fraction={fraction} />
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
  const { t } = useTranslation();
  // With a problem, the content is only that problem as the model was told it.
  if (problem) {
    const remedy = <Remedy code={problem.code} tool={tool} source={source} profile={profile} />;
    return <ProblemNote role="note" tone={CALL_LOOKS[outcome].tone} problem={problem} actions={remedy} />;
  }
  return (
    <Part title={t('calls.result')}>
      {content.length === 0 && <Hint>{t('calls.emptyResult')}</Hint>}
      {content.map((block, index) => (
        <ResultBlock key={index} block={block} tool={toolName(tool)} />
      ))}
    </Part>
  );
}

/** Enough of a picture or sound to recognise, in place of megabytes of base64. */
const BASE64_SHOWN = 48;

function Raw({ call: { started, ended } }: { call: Call }) {
  const { t } = useTranslation();
  const content = ended?.content.map((block) =>
    'data' in block ? { ...block, data: `${block.data.slice(0, BASE64_SHOWN)}…` } : block,
  );
  const raw = { tool: started.tool, arguments: started.arguments, outcome: ended?.outcome, content };
  return <CodeBlock label={t('calls.raw')} text={JSON.stringify(raw, null, 2)} />;
}
