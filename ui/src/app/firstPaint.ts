// Asks at once for all that the first screen needs, where each layer would wait for the one above it.

import { noop } from '@tanstack/react-query';
import { backendQuery, queryClient } from '@/api/queries';
import { snapshotQuery } from '@/conversation/logs';
import { restoreConversation, useOpenConversation } from '@/conversation/open';

const NEEDED = ['settings', 'robot', 'voice', 'builtIn', 'sources'] as const;
/** A slow answer must not keep Stop out of view. */
const PATIENCE_MS = 300;

/** Resolves when the screen can be drawn in one go. A long conversation may still be on its way. */
export async function prefetchFirstPaint() {
  // Whatever shows an answer also shows its failure.
  const answered = Promise.allSettled([
    prefetchProfile(),
    prefetchConversation(),
    ...NEEDED.map((method) => queryClient.query(backendQuery(method))),
  ]);
  await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

async function prefetchProfile() {
  const { activeProfile: name } = await queryClient.query(backendQuery('status'));
  await queryClient.query(backendQuery('profile', { name }));
}

async function prefetchConversation() {
  await restoreConversation();
  const { id } = useOpenConversation.getState();
  if (id !== null) void queryClient.query(snapshotQuery(id)).catch(noop);
}
