import { notifyManager, QueryClient, queryOptions, useQuery } from '@tanstack/react-query';
import { type Args, call, type Method } from './backend';
import type { Failure } from './failure';
import { createLatestSender } from './latest';
import type { SettingChange, Topic } from './types';

declare module '@tanstack/react-query' {
  interface Register {
    defaultError: Failure;
  }
}

// By default an answer waits for a timer, and an optimistic value ends before it shows.
notifyManager.setScheduler(queueMicrotask);

// The backend is on this computer and says when something changes, so nothing
// goes stale by itself and nothing waits for the internet.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', staleTime: Infinity, retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

export function backendQuery<M extends Method>(method: M, ...args: Args<M>) {
  return queryOptions({ queryKey: [method, ...args] as unknown[], queryFn: () => call(method, ...args) });
}

/** The answer to a request that changes nothing, kept up to date. */
export function useBackend<M extends Method>(method: M, ...args: Args<M>) {
  return useQuery(backendQuery(method, ...args));
}

const newestRefresh = new Map<Method | undefined, Promise<void>>();

/** Fetches again, dropping answers that are on their way: they may be from before the change. */
export function refresh(method?: Method) {
  const filter = method ? { queryKey: [method] } : {};
  const refreshing = queryClient.cancelQueries(filter).then(() => queryClient.invalidateQueries(filter));
  newestRefresh.set(method, refreshing);
  return refreshed(method);
}

/** A refresh that a newer one drops ends with no answer, so it is the newest that counts. */
async function refreshed(method?: Method) {
  for (let awaited; awaited !== newestRefresh.get(method);) await (awaited = newestRefresh.get(method));
}

const AFFECTED: Record<Topic, Method[]> = {
  // A turn's warnings are about its profile as it is now.
  profiles: ['profiles', 'profile', 'includes', 'sources', 'checks', 'turn', 'privacy'],
  sources: ['sources', 'profile', 'localFiles', 'recipes', 'turn', 'privacy'],
  // The prompt names the town, and "Ask first" is a setting. What checks cost depends on the model.
  settings: ['settings', 'status', 'profile', 'sources', 'checks', 'pickCost', 'turn', 'voice', 'privacy'],
  conversations: ['conversations', 'status', 'turns', 'turn', 'toolRecords'],
  robot: ['robot', 'senses', 'privacy'],
  // The prompt lists what is remembered.
  memory: ['memories', 'profile', 'privacy'],
  builtIn: ['builtIn', 'speechModels'],
  voice: ['voice'],
  senses: ['senses'],
  checkUp: ['findings'],
  // `followReplacement` fetches it all.
  everything: [],
};

export async function refreshTopic(topic: Topic) {
  await Promise.all(AFFECTED[topic].map(refresh));
}

const refreshers = new Map(
  Object.values(AFFECTED)
    .flat()
    .map((method) => [method, createLatestSender(() => refreshed(method).then(() => refresh(method)))]),
);

/** For notices, which come in bursts. The backend finishes even a dropped request, so each method waits for its last. */
export function followTopic(topic: Topic) {
  for (const method of AFFECTED[topic]) void refreshers.get(method)?.offer(method);
}

/** Resolves once every screen can show the change. */
export async function changeSetting(change: SettingChange) {
  const settings = await call('changeSetting', { change });
  queryClient.setQueryData(backendQuery('settings').queryKey, settings);
  await refreshTopic('settings');
}
