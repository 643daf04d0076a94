// The backend cannot bring a conversation back, so deleting waits while Undo is on offer.

import { t } from 'i18next';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import { finishBeforeClose } from '@/app/closing';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { attempt, offerUndo } from '@/kit/toasts';

/** The conversations that are hidden until they are deleted. */
export const useDoomed = create<{ ids: string[] }>(() => ({ ids: [] }));

function release(id: string) {
  useDoomed.setState(({ ids }) => ({ ids: ids.filter((other) => other !== id) }));
}

async function deleteNow(id: string) {
  if (!useDoomed.getState().ids.includes(id)) return;
  await attempt(call('deleteConversation', { id }));
  await refresh('conversations');
  release(id);
}

export function deleteConversation(id: string) {
  const wasOpen = useOpenConversation.getState().id === id;
  if (wasOpen) openConversation(null);
  useDoomed.setState(({ ids }) => ({ ids: [...ids, id] }));

  function undo() {
    release(id);
    if (wasOpen) openConversation(id);
  }
  offerUndo(t('talk.history.deleted'), undo, () => void deleteNow(id));
}

finishBeforeClose(() => Promise.all(useDoomed.getState().ids.map(deleteNow)));
