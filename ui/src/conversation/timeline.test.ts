import { describe, expect, it } from 'vitest';
import type { Event } from '@/api/types';
import { activityOf, applyEvent, foldEvents, mergeEvents, runningAfter } from './timeline';

type Kind = Event extends infer E ? (E extends Event ? Omit<E, 'conversation' | 'turn' | 'seq' | 'at'> : never) : never;

function stream(...kinds: Kind[]): Event[] {
  let turn = 0;
  return kinds.map((kind, index) => {
    if (kind.type === 'turnStarted') turn += 1;
    return { ...kind, conversation: 'c', turn, seq: index + 1, at: index * 10 };
  });
}

const asked: Kind = {
  type: 'turnStarted',
  text: 'Weather?',
  greeting: false,
  spoken: false,
  profile: 'default',
  model: 'm',
};
const done: Kind = { type: 'turnEnded', reason: 'done', problem: null };
const round = (round: number): Kind => ({ type: 'roundStarted', round });
const piece = (text: string): Kind => ({ type: 'replying', text });
const started = (call: number): Kind => ({ type: 'callStarted', call, tool: 't', source: 's', arguments: {} });
const ended = (call: number): Kind => ({
  type: 'callEnded',
  call,
  tool: 't',
  outcome: 'ok',
  content: [],
  durationMs: 5,
  problem: null,
});

describe('folding', () => {
  it('gives an overheard turn its words when they come, however late', () => {
    const events = stream({ ...asked, text: '', spoken: true }, round(1), done, { type: 'heard', text: 'Hello' });
    expect(foldEvents(events)[0]?.started).toMatchObject({ text: 'Hello', spoken: true });
    expect(events.reduce<string | null>((before, event) => runningAfter(event, before), null)).toBeNull();
  });

  it('keeps the scores with their turn, and goes on thinking', () => {
    const requests = [{ request: 'Weather?', scores: [{ tool: null, chance: 1, isUnticked: false }] }];
    const [turn] = foldEvents(stream(asked, round(1), { type: 'weighed', requests }));
    expect(turn?.weighings).toEqual(requests);
    expect(activityOf(turn)).toBe('thinking');
  });

  it('streams pieces, then takes the whole reply in their place', () => {
    const events = stream(asked, round(1), piece('It is '), piece('sun'), { type: 'replied', text: 'It is sunny.' });
    expect(foldEvents(events.slice(0, -1))[0]?.rounds).toEqual([{ text: 'It is sun', streaming: true, calls: [] }]);
    expect(foldEvents(events)[0]?.rounds).toEqual([{ text: 'It is sunny.', streaming: false, calls: [] }]);
  });

  it('matches each ending to its own call when they finish out of order', () => {
    const [turn] = foldEvents(stream(asked, round(1), started(1), started(2), ended(2)));
    expect(turn?.rounds[0]?.calls.map((call) => call.ended?.call)).toEqual([undefined, 2]);
  });

  it('leaves earlier turns untouched', () => {
    const events = stream(asked, done, asked, round(1), piece('Hi'));
    const before = foldEvents(events.slice(0, 3));
    expect(events.slice(3).reduce(applyEvent, before)[0]).toBe(before[0]);
  });

  it('ignores the tail of a turn whose start it has not seen', () => {
    expect(foldEvents(stream(asked, round(1), piece('Hi')).slice(1))).toEqual([]);
  });
});

it('merges a snapshot with the live events that overlap it', () => {
  const events = stream(asked, round(1), started(1), ended(1), round(2), piece('Sunny'));
  expect(mergeEvents(events.slice(3), events.slice(0, 5))).toEqual(events);
});

it('says what the robot is doing after each event', () => {
  const events = stream(
    asked,
    round(1),
    started(1),
    { type: 'approvalAsked', call: 1, tool: 't' },
    { type: 'approvalAnswered', call: 1, allowed: true },
    ended(1),
    round(2),
    piece('Sunny'),
    done,
  );
  const activities = events.map((_, index) => activityOf(foldEvents(events.slice(0, index + 1))[0]));
  expect(activities.join(' ')).toBe('thinking thinking usingTool waiting usingTool thinking thinking speaking ready');
});

describe('a background call', () => {
  const detached: Kind = { type: 'callDetached', call: 1, task: 1 };
  const events = stream(asked, round(1), started(1), detached, done, asked, round(1));
  const late: Event = { ...ended(1), conversation: 'c', turn: 1, seq: 8, at: 80 };

  it('ends in its own turn while a later one runs', () => {
    const before = foldEvents(events);
    const [first, second] = applyEvent(before, late);
    expect(first?.rounds[0]?.calls[0]).toMatchObject({ detached: true, ended: late });
    expect(second).toBe(before[1]);
  });

  it('keeps nothing busy', () => {
    expect(activityOf(foldEvents(events.slice(0, 4))[0])).toBe('thinking');
    expect(runningAfter(late, null)).toBeNull();
    expect(runningAfter(late, 'another')).toBe('another');
  });
});
