// Asks at once for all that the first screen needs, where each layer would wait for the one above it.

import { backendQuery, queryClient } from '@/api/queries';
import { snapshotQuery } from '@/conversation/logs';
import { restoreConversation, useOpenConversation } from '@/conversation/open';

const NEEDED = ['settings', 'robot', 'voice', 'builtIn', 'sources'] as const;

export function prefetchFirstPaint() {
  // Whatever shows an answer also shows its failure.
  void Promise.allSettled([
    prefetchProfile(),
    prefetchConversation(),
    ...NEEDED.map((method) => queryClient.query(backendQuery(method))),
  ]);
}

async function prefetchProfile() {
  const { activeProfile: name } = await queryClient.query(backendQuery('status'));
  await queryClient.query(backendQuery('profile', { name }));
}

async function prefetchConversation() {
  await restoreConversation();
  const { id } = useOpenConversation.getState();
  if (id !== null) await queryClient.query(snapshotQuery(id));
}
