// Adds in progress and how they ended. Waking a Space takes minutes, so they outlive the screen.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { refreshTopic } from '@/api/queries';
import type { Added, AddStage, TickIn } from '@/api/types';

type Job<T> =
  { state: 'running' } | { state: 'done'; result: T } | { state: 'failed'; failure: Failure; retry: () => void };

interface State {
  /** By slug. */
  spaces: Record<string, Job<Added> | undefined>;
  /** By the profile that misses them. */
  missing: Record<string, Job<Added[]> | undefined>;
  /** The stages reached so far, by slug or alias. */
  stages: Record<string, AddStage[] | undefined>;
}

export const useAdding = create<State>(() => ({ spaces: {}, missing: {}, stages: {} }));

function put<K extends keyof State>(part: K, key: string, value: State[K][string]) {
  useAdding.setState((state) => ({ [part]: { ...state[part], [key]: value } }));
}

function run<T>(work: () => Promise<T>, report: (job: Job<T>) => void) {
  report({ state: 'running' });
  work()
    .finally(() => refreshTopic('sources'))
    .then((result) => report({ state: 'done', result }))
    .catch((thrown: unknown) => {
      report({ state: 'failed', failure: Failure.from(thrown), retry: () => run(work, report) });
    });
}

export function addSpace(space: string, tickIn: TickIn) {
  const work = () => {
    put('stages', space, undefined);
    return call('addSpace', { space, tickIn });
  };
  run(work, (job) => put('spaces', space, job));
}

export function addMissingSpaces(profile: string, alias: string | null) {
  const work = () => call('addMissingSpaces', { profile, alias });
  run(work, (job) => put('missing', profile, job));
}

export function forgetAdd(space: string) {
  put('spaces', space, undefined);
}

export function receiveStage(space: string, stage: AddStage) {
  const before = stage === 'checking' ? [] : (useAdding.getState().stages[space] ?? []);
  put('stages', space, [...before, stage]);
}
