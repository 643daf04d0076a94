// A change applies at once, so that the model is never told an erased fact. Undo saves the old text again.

import { t } from 'i18next';
import { call } from '@/api/backend';
import { refreshTopic } from '@/api/queries';
import type { Fact } from '@/api/types';
import { attempt, offerUndo } from '@/kit/toasts';

export async function saveFact(id: string | null, text: string) {
  await call('saveMemory', { id, text });
  await refreshTopic('memory');
}

export async function rewriteFact(before: Fact, text: string) {
  if (text === before.text) return;
  await saveFact(before.id, text);
  offerUndo(t('memory.edited'), () => void attempt(saveFact(before.id, before.text)));
}

export async function eraseFacts(facts: Fact[]) {
  await call('eraseMemories', { ids: facts.map(({ id }) => id) });
  await refreshTopic('memory');
  offerUndo(t('memory.erased', { count: facts.length }), () => void attempt(restore(facts)));
}

/** Oldest first, since each one goes to the top. */
async function restore(facts: Fact[]) {
  for (const { text } of facts.toReversed()) await call('saveMemory', { id: null, text });
  await refreshTopic('memory');
}
