// An erase leaves nothing to bring back, so it waits while Undo is on offer.

import { t } from 'i18next';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import type { Erasable } from '@/api/types';
import { finishBeforeClose } from '@/app/closing';
import { announce, attempt, offerUndo } from '@/kit/toasts';

export const useErasing = create<Record<Erasable, 'no' | 'soon' | 'now'>>(() => ({ history: 'no', memories: 'no' }));

async function eraseNow(what: Erasable) {
  if (useErasing.getState()[what] !== 'soon') return;
  useErasing.setState({ [what]: 'now' });
  if (await attempt(call('erase', { what }))) announce(t(`privacy.${what}.erased`));
  await refresh();
  useErasing.setState({ [what]: 'no' });
}

export function erase(what: Erasable) {
  useErasing.setState({ [what]: 'soon' });
  offerUndo(
    t(`privacy.${what}.soon`),
    () => useErasing.setState({ [what]: 'no' }),
    () => void eraseNow(what),
  );
}

/** Also before a backup is made or restored, which would otherwise keep or lose the wrong things. */
export const finishErasing = () => Promise.all([eraseNow('history'), eraseNow('memories')]);

finishBeforeClose(finishErasing);
