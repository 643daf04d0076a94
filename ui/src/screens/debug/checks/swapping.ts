import { t } from 'i18next';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import type { Check } from '@/api/types';
import { attempt, offerUndo } from '@/kit/toasts';

export async function swapCheck(profile: string, old: Check | null, check: Check | null) {
  await call('swapCheck', { profile, old, new: check });
  await refresh('checks');
}

/** Undo adds it again: `undoEdit` would take back whatever was edited last, which may be another check by then. */
export async function removeCheck(profile: string, check: Check) {
  if (await attempt(swapCheck(profile, check, null))) {
    offerUndo(t('checks.removed', { say: check.say }), () => void attempt(swapCheck(profile, null, check)));
  }
}
