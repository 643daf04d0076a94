// Which conversation Talk shows, and the message being written. Both outlive the screen.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { backendQuery, queryClient } from '@/api/queries';

const REMEMBERED = 'openConversation';

interface State {
  /** Null is a new conversation, which gets its ID with the first message. */
  id: string | null;
  /** False until it is known which conversation to come back to. */
  restored: boolean;
  draft: string;
}

export const useOpenConversation = create<State>(() => ({ id: null, restored: false, draft: '' }));

export function openConversation(id: string | null) {
  useOpenConversation.setState({ id, restored: true });
  localStorage.setItem(REMEMBERED, id ?? '');
}

export function setDraft(draft: string) {
  useOpenConversation.setState({ draft });
}

/** Comes back to where the person left. A browser on a new port remembers nothing, and gets the latest. */
export async function restoreConversation() {
  // A notice cancels the shared request. The history list says why, if it cannot be read at all.
  const conversations = await queryClient
    .query(backendQuery('conversations'))
    .catch(() => call('conversations'))
    .catch(() => []);
  if (useOpenConversation.getState().restored) return;
  const remembered = localStorage.getItem(REMEMBERED);
  const last = conversations.find(({ id }) => id === remembered) ?? conversations[0];
  useOpenConversation.setState({ id: remembered === '' ? null : (last?.id ?? null), restored: true });
}
