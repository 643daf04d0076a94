// Keeps each conversation's events, from snapshots and from the live stream alike.

import { queryOptions, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { queryClient, useBackend } from '@/api/queries';
import type { Event } from '@/api/types';
import { type Activity, activityOf, applyEvent, foldEvents, mergeEvents, runningAfter, type Turn } from './timeline';

interface Log {
  events: Event[];
  turns: Turn[];
}

interface State {
  logs: Record<string, Log | undefined>;
  /** The conversation whose events are arriving. It runs ahead of `status.busyWith`. */
  streaming: string | null;
}

const EMPTY: Log = { events: [], turns: [] };

const useLogs = create<State>(() => ({ logs: {}, streaming: null }));

function changeLog(id: string, change: (log: Log) => Log, rest?: Partial<State>) {
  useLogs.setState(({ logs }) => ({ logs: { ...logs, [id]: change(logs[id] ?? EMPTY) }, ...rest }));
}

function merged(log: Log, more: Event[]): Log {
  const events = mergeEvents(more, log.events);
  return events.length === log.events.length ? log : { events, turns: foldEvents(events) };
}

export function receiveEvent(event: Event) {
  function add(log: Log): Log {
    if (event.seq > (log.events.at(-1)?.seq ?? -1)) {
      return { events: [...log.events, event], turns: applyEvent(log.turns, event) };
    }
    // It replaces a snapshot's copy, which has no camera picture.
    const events = mergeEvents(log.events, [event]);
    return { events, turns: foldEvents(events) };
  }
  changeLog(event.conversation, add, { streaming: runningAfter(event, useLogs.getState().streaming) });
}

/**
 * After a gap in the stream, only the backend knows what is still running. Unstored
 * events go too: they have holes now, and a restarted backend reuses their numbers.
 */
export function forgetStreaming() {
  for (const id of Object.keys(useLogs.getState().logs)) {
    changeLog(id, (log) => ({ ...log, events: log.events.filter(isStored) }));
  }
  useLogs.setState({ streaming: null });
}

/** For when the stored events are no longer the ones that were fetched. */
export function forgetLogs() {
  useLogs.setState({ logs: {}, streaming: null });
}

const isStored = ({ type }: Event) => type !== 'replying' && type !== 'callProgressed';

// A log can hold pictures, so it goes when the cache lets go of its snapshot.
queryClient.getQueryCache().subscribe((change) => {
  const [method, id] = change.query.queryKey as unknown[];
  if (change.type === 'removed' && method === 'conversation' && typeof id === 'string') changeLog(id, () => EMPTY);
});

/** Merges the stored events into the log, and says how that went. */
export function snapshotQuery(id: string | null) {
  return queryOptions({
    queryKey: ['conversation', id],
    enabled: id !== null,
    async queryFn() {
      if (id === null) return null;
      const events = await call('conversation', { id });
      changeLog(id, (log) => merged(log, events));
      return id;
    },
  });
}

export const useSnapshot = (id: string | null) => useQuery(snapshotQuery(id));

const turnsOf = (state: State, id: string | null) => (state.logs[id ?? ''] ?? EMPTY).turns;

export function useTurns(id: string | null): Turn[] {
  return useLogs((state) => turnsOf(state, id));
}

/** The conversation in which a turn is running. */
export function useBusyConversation(): string | null {
  const streaming = useLogs((state) => state.streaming);
  const busyWith = useBackend('status').data?.busyWith;
  return streaming ?? busyWith ?? null;
}

export function useActivity(): Activity {
  const id = useBusyConversation();
  useSnapshot(id);
  return useLogs((state) => activityOf(turnsOf(state, id).at(-1)));
}
