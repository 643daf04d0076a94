import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import { forgetLogs } from './logs';
import { openConversation, useOpenConversation } from './open';

/** The history was erased or a backup restored, here or in another program. */
export async function followReplacement() {
  forgetLogs();
  const { id } = useOpenConversation.getState();
  const left = await call('conversations').catch(() => []);
  if (id === useOpenConversation.getState().id && !left.some((other) => other.id === id)) openConversation(null);
  await refresh();
}
