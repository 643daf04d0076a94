// Folds a conversation's events into what the screens draw. Whatever an event
// does not touch keeps its identity, so streaming redraws only the last turn.

import type { Event, Progress, Weighing } from '@/api/types';

export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;

export interface Call {
  started: EventOf<'callStarted'>;
  awaitsApproval: boolean;
  /** What its source is asking the person. */
  question: EventOf<'questionAsked'> | null;
  progress: Progress | null;
  /** It runs in the background, and may outlive its turn. */
  detached: boolean;
  ended: EventOf<'callEnded'> | null;
}

/** One answer of the model: what it said, then what it called. */
export interface Round {
  text: string;
  /** More of `text` may come. */
  streaming: boolean;
  calls: Call[];
}

export interface Turn {
  started: EventOf<'turnStarted'>;
  /** How the built-in model scored the tools, for each request in the sentence. */
  weighings: Weighing[];
  rounds: Round[];
  ended: EventOf<'turnEnded'> | null;
}

const NEW_ROUND: Round = { text: '', streaming: false, calls: [] };

export function foldEvents(events: Event[]): Turn[] {
  return events.reduce<Turn[]>(applyInPlace, []);
}

export function applyEvent(turns: Turn[], event: Event): Turn[] {
  return applyInPlace([...turns], event);
}

function applyInPlace(turns: Turn[], event: Event): Turn[] {
  if (event.type === 'turnStarted') {
    turns.push({ started: event, weighings: [], rounds: [], ended: null });
    return turns;
  }
  // Not always the last: a background call reports to the turn that started it.
  const index = turns.findLastIndex(({ started }) => started.turn === event.turn);
  const turn = turns[index];
  // A window that opens mid-turn hears its tail first; the snapshot brings the rest.
  if (turn) turns[index] = applyToTurn(turn, event);
  return turns;
}

function applyToTurn(turn: Turn, event: Exclude<Event, { type: 'turnStarted' }>): Turn {
  switch (event.type) {
    case 'heard':
      return { ...turn, started: { ...turn.started, text: event.text } };
    case 'roundStarted':
      return { ...turn, rounds: [...turn.rounds, NEW_ROUND] };
    case 'weighed':
      return { ...turn, weighings: [...turn.weighings, ...event.requests] };
    case 'replying':
      return changeLastRound(turn, (round) => ({ text: round.text + event.text, streaming: true }));
    case 'replied':
      return changeLastRound(turn, () => ({ text: event.text, streaming: false }));
    case 'callStarted':
      return startCall(turn, event);
    case 'approvalAsked':
      return changeCall(turn, event.call, { awaitsApproval: true });
    case 'approvalAnswered':
      return changeCall(turn, event.call, { awaitsApproval: false });
    case 'callDetached':
      return changeCall(turn, event.call, { detached: true });
    case 'questionAsked':
      return changeCall(turn, event.call, { question: event });
    case 'questionClosed':
      return changeCall(turn, event.call, { question: null });
    case 'callProgressed':
      return changeCall(turn, event.call, { progress: event.progress });
    case 'callEnded':
      return changeCall(turn, event.call, { ended: event, awaitsApproval: false, question: null, progress: null });
    case 'turnEnded':
      return { ...turn, ended: event };
  }
}

function startCall(turn: Turn, started: EventOf<'callStarted'>): Turn {
  const call = { started, awaitsApproval: false, question: null, progress: null, detached: false, ended: null };
  // A step joins its parent's round, which is not the last if the parent runs in the background.
  for (const [index, round] of turn.rounds.entries()) {
    const parent = round.calls.find((other) => other.started.call === started.parent);
    if (!parent) continue;
    const calls = [...round.calls, { ...call, detached: parent.detached }];
    return { ...turn, rounds: turn.rounds.with(index, { ...round, calls }) };
  }
  return changeLastRound(turn, (round) => ({ calls: [...round.calls, call], streaming: false }));
}

function changeLastRound(turn: Turn, change: (round: Round) => Partial<Round>): Turn {
  const last = turn.rounds.at(-1) ?? NEW_ROUND;
  return { ...turn, rounds: [...turn.rounds.slice(0, -1), { ...last, ...change(last) }] };
}

function changeCall(turn: Turn, id: number, change: Partial<Call>): Turn {
  const changed = (call: Call) => (call.started.call === id ? { ...call, ...change } : call);
  return { ...turn, rounds: turn.rounds.map((round) => ({ ...round, calls: round.calls.map(changed) })) };
}

/** Both lists as one, in order, with each event once: as `second` has it, if both do. */
export function mergeEvents(first: Event[], second: Event[]): Event[] {
  const bySeq = new Map([...first, ...second].map((event) => [event.seq, event]));
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** The conversation in which a turn is running, once `event` has happened. */
export function runningAfter(event: Event, before: string | null): string | null {
  // A transcript can come after its turn has ended.
  if (event.type === 'heard') return before;
  // These also come from background calls, whose turn is over.
  if (event.type === 'callProgressed' || event.type === 'callEnded') return before;
  if (event.type === 'callStarted' && event.parent !== undefined) return before;
  return event.type === 'turnEnded' ? null : event.conversation;
}

/** The steps of a combined tool's call, or without `parent` the calls that the model made itself. */
export const callsUnder = (calls: Call[], parent?: Call) =>
  calls.filter(({ started }) => started.parent === parent?.started.call);

export const awaitsPerson = (call: Call) => call.awaitsApproval || call.question !== null;

export type Activity = 'ready' | 'thinking' | 'usingTool' | 'waiting' | 'speaking';

export function activityOf(turn: Turn | undefined): Activity {
  if (!turn || turn.ended) return 'ready';
  const { calls, text } = turn.rounds.at(-1) ?? NEW_ROUND;
  if (calls.some(awaitsPerson)) return 'waiting';
  if (calls.some((call) => !call.ended && !call.detached)) return 'usingTool';
  return text && calls.length === 0 ? 'speaking' : 'thinking';
}
