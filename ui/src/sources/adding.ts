// Adds in progress and how they ended. Waking a Space takes minutes, so they outlive the screen.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { refreshTopic } from '@/api/queries';
import type { Added, AddedServer, AddStage, ServerForm, SpaceOptions, TickIn } from '@/api/types';
import { allowingSignIn } from './signingIn';

/** The forms under Advanced. */
export type Way = 'space' | 'address' | 'command' | 'pasted';

type Job<T> =
  { state: 'running' } | { state: 'done'; result: T } | { state: 'failed'; failure: Failure; retry: () => void };

interface State {
  /** By slug. */
  spaces: Record<string, Job<Added> | undefined>;
  /** By the profile that misses them. */
  missing: Record<string, Job<Added[]> | undefined>;
  /** By way. `label` is what the backend's notices call it. */
  forms: Record<string, (Job<Added> & { label: string }) | undefined>;
  pasted: (Job<AddedServer[]> & { names: string[] }) | null;
  /** The stages reached so far, by slug, alias or label. */
  stages: Record<string, AddStage[] | undefined>;
}

export const useAdding = create<State>(() => ({ spaces: {}, missing: {}, forms: {}, pasted: null, stages: {} }));

function put<K extends Exclude<keyof State, 'pasted'>>(part: K, key: string, value: State[K][string]) {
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
  const work = watched([space], () => call('addSpace', { space, tickIn }));
  run(work, (job) => put('spaces', space, job));
}

export function addMissingSpaces(profile: string, alias: string | null) {
  const work = () => call('addMissingSpaces', { profile, alias });
  run(work, (job) => put('missing', profile, job));
}

const ACTIVE: TickIn = { type: 'activeProfile' };

function watched<T>(labels: string[], work: () => Promise<T>) {
  return () => {
    for (const label of labels) put('stages', label, undefined);
    return allowingSignIn(labels, work);
  };
}

/** Reports its stages like an add, but no card shows them. */
export function previewSpace(space: string) {
  return watched([space], () => call('previewSpace', { space }))();
}

function submit(way: Way, label: string, work: () => Promise<Added>) {
  run(watched([label], work), (job) => put('forms', way, { ...job, label }));
}

export function addSpaceWith(space: string, options: SpaceOptions) {
  put('spaces', space, undefined);
  submit('space', space, () => call('addSpace', { space, options, tickIn: ACTIVE }));
}

export function addServer(way: Way, server: ServerForm) {
  submit(way, server.name || server.target, () => call('addServer', { server, tickIn: ACTIVE }));
}

export function addPastedServers(text: string, names: string[]) {
  const work = watched(names, () => call('addPastedServers', { text, tickIn: ACTIVE }));
  run(work, (job) => useAdding.setState({ pasted: { ...job, names } }));
}

export function forgetForm(way: Way) {
  put('forms', way, undefined);
}

export function forgetPasted() {
  useAdding.setState({ pasted: null });
}

/** Nothing goes on saying that a removed source was added. */
export function forgetAdd(name: string) {
  const { forms, pasted } = useAdding.getState();
  put('spaces', name, undefined);
  for (const [way, job] of Object.entries(forms)) {
    if (job?.state === 'done' && job.result.name === name) put('forms', way, undefined);
  }
  if (pasted?.names.includes(name)) forgetPasted();
}

export function receiveStage(space: string, stage: AddStage) {
  const before = stage === 'checking' ? [] : (useAdding.getState().stages[space] ?? []);
  put('stages', space, [...before, stage]);
}
