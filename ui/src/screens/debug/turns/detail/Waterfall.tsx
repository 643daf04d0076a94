import { useTranslation } from 'react-i18next';
import type { Event, Trace } from '@/api/types';
import { CallCard } from '@/calls/CallCard';
import { CALL_LOOKS, callState } from '@/calls/state';
import { useNow } from '@/calls/useNow';
import type { Turn } from '@/conversation/timeline';
import { Badge } from '@/kit/Badge';
import { toolName } from '@/kit/format';
import { Hint } from '@/kit/layout';
import { Section } from './Section';
import { type CallStep, callsOf, isBuiltIn, type RoundStep, roundSteps, tracesOf } from './steps';
import { type Span, WaterfallRow } from './WaterfallRow';
import { ExchangeView, Traffic } from './Wire';

interface Context {
  turn: Turn;
  traces: Trace[];
  axis: Span;
}

export function Waterfall({ turn, events, traces }: { turn: Turn; events: Event[]; traces: Trace[] }) {
  const { t } = useTranslation();
  const isGoing = !turn.ended || callsOf(turn).some(({ ended }) => !ended);
  const now = useNow(isGoing);
  const axis = { start: turn.started.at, end: Math.max(events.at(-1)?.at ?? 0, isGoing ? now : 0) };
  const context = { turn, traces, axis };
  return (
    <Section title={t('debug.time.title')} hint={t('debug.time.hint')}>
      <ol>
        {roundSteps(turn, events).map((step) => (
          <li key={step.round}>
            <RoundRow step={step} context={context} />
            <CallRows steps={step.calls} context={context} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

function RoundRow({ step, context: { turn, traces, axis } }: { step: RoundStep; context: Context }) {
  const { t } = useTranslation();
  const { round, start, end, calls, hasText } = step;
  const exchanges = tracesOf(traces, 'exchange').filter((trace) => trace.round === round);
  const words = end === null ? 'thinking' : hasText ? 'answering' : 'silent';
  const did = calls.length > 0 ? t('debug.time.choosing', { count: calls.length }) : t(`debug.time.${words}`);
  const whyNone = isBuiltIn(turn) ? 'builtIn' : end === null ? 'pending' : 'noExchange';
  return (
    <WaterfallRow
      name={t('debug.time.round', { round })}
      note={<small>{did}</small>}
      tone="accent"
      span={{ start, end: end ?? axis.end }}
      axis={axis}
    >
      {exchanges.length === 0 && <Hint>{t(`debug.time.${whyNone}`)}</Hint>}
      {exchanges.map(({ exchange }, index) => (
        <ExchangeView key={index} exchange={exchange} />
      ))}
    </WaterfallRow>
  );
}

function CallRows({ steps, context }: { steps: CallStep[]; context: Context }) {
  if (steps.length === 0) return null;
  return (
    <ol>
      {steps.map((step) => (
        <CallRow key={step.call.started.call} step={step} context={context} />
      ))}
    </ol>
  );
}

function CallRow({ step: { call, steps }, context }: { step: CallStep; context: Context }) {
  const { t } = useTranslation();
  const { turn, traces, axis } = context;
  const { started, ended } = call;
  const state = callState(call, !turn.ended);
  const messages = tracesOf(traces, 'traffic').filter((trace) => trace.call === started.call);
  return (
    <li data-testid="waterfall-call" data-tool={started.tool}>
      <WaterfallRow
        name={toolName(started.tool)}
        note={state !== 'ok' && <Badge {...CALL_LOOKS[state]}>{t(`calls.state.${state}`)}</Badge>}
        tone={CALL_LOOKS[state].tone}
        span={ended ? { start: ended.at - ended.durationMs, end: ended.at } : { start: started.at, end: axis.end }}
        axis={axis}
        isNested={started.parent !== undefined}
      >
        <CallCard call={call} live={!turn.ended} profile={turn.started.profile} />
        {messages.length > 0 && <Traffic messages={messages} />}
      </WaterfallRow>
      <CallRows steps={steps} context={context} />
    </li>
  );
}
