// Lays a turn's events out as the rows of its waterfall.

import type { Event, Trace, TurnOutcome } from '@/api/types';
import { type Call, callsUnder, type Turn } from '@/conversation/timeline';

export interface RoundStep {
  round: number;
  start: number;
  /** Null while the model is still answering. */
  end: number | null;
  hasText: boolean;
  calls: CallStep[];
}

export interface CallStep {
  call: Call;
  /** Of a combined tool. */
  steps: CallStep[];
}

/** The model's part of a round is over at the first of these. */
const AFTER_MODEL: Event['type'][] = ['replied', 'callStarted', 'turnEnded'];

export const callsOf = (turn: Turn) => turn.rounds.flatMap(({ calls }) => calls);

function nested(calls: Call[], parent?: Call): CallStep[] {
  return callsUnder(calls, parent).map((call) => ({ call, steps: nested(calls, call) }));
}

export function roundSteps(turn: Turn, events: Event[]): RoundStep[] {
  // A combined tool in the background may start a step while the model is answering.
  const endsModel = (event: Event) => AFTER_MODEL.includes(event.type) && !('parent' in event);

  return events
    .filter((event) => event.type === 'roundStarted')
    .map(({ round, at, seq }, index) => ({
      round,
      start: at,
      end: events.find((event) => event.seq > seq && endsModel(event))?.at ?? null,
      hasText: Boolean(turn.rounds[index]?.text),
      calls: nested(turn.rounds[index]?.calls ?? []),
    }));
}

export function outcomeOf(turn: Turn): TurnOutcome {
  if (!turn.ended) return 'running';
  if (turn.ended.reason === 'failed' || turn.ended.reason === 'stopped') return turn.ended.reason;
  const failed = callsOf(turn).some(({ ended }) => ended && ended.outcome !== 'ok' && ended.outcome !== 'cancelled');
  return failed ? 'toolFailed' : 'done';
}

export type TraceOf<T extends Trace['type']> = Extract<Trace, { type: T }>;

export function tracesOf<T extends Trace['type']>(traces: Trace[], type: T): TraceOf<T>[] {
  return traces.filter((trace): trace is TraceOf<T> => trace.type === type);
}

export const isBuiltIn = (turn: Turn) => turn.started.model === 'builtin';
