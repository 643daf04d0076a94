import { t } from 'i18next';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import type { Erasable } from '@/api/types';
import { announce } from '@/kit/toasts';
import { removeUnlessUndone, useRemoved } from '@/removal/pending';

export function erase(what: Erasable) {
  removeUnlessUndone({
    kind: 'store',
    id: what,
    message: t(`privacy.${what}.soon`),
    async remove() {
      await call('erase', { what }).finally(() => refresh());
      announce(t(`privacy.${what}.erased`));
    },
  });
}

/** Meanwhile a backup or a restore waits: starting one would carry the erase out. */
export const useIsErasing = () => useRemoved('store').length > 0;
