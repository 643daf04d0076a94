// Some removals cannot be taken back, so they wait while Undo is on offer.

import { useEffect } from 'react';
import { create } from 'zustand';
import { finishBeforeClose } from '@/app/closing';
import { attempt, offerUndo } from '@/kit/toasts';

type Kind = 'conversation' | 'source' | 'pack' | 'store';

interface Removal {
  kind: Kind;
  id: string;
  message: string;
  remove: () => Promise<unknown>;
  onUndo?: () => void;
}

type Pending = Removal & { finish: () => Promise<void> };

const usePending = create<Pending[]>(() => []);

/** The IDs to show as gone, from the click until the backend agrees. */
export function useRemoved(kind: Kind): string[] {
  return usePending().flatMap((pending) => (pending.kind === kind ? [pending.id] : []));
}

export function removeUnlessUndone(removal: Removal) {
  let decided: Promise<void> | undefined;
  const pending = { ...removal, finish: () => (decided ??= remove()) };
  const withdraw = offerUndo(removal.message, undo, () => void pending.finish());
  usePending.setState((all) => [...all, pending], true);

  function release() {
    usePending.setState((all) => all.filter((other) => other !== pending), true);
  }

  async function remove() {
    withdraw();
    await attempt(removal.remove());
    release();
  }

  function undo() {
    if (decided) return;
    decided = Promise.resolve();
    release();
    removal.onUndo?.();
  }
}

const finishAll = (removals: Pending[]) => Promise.all(removals.map(({ finish }) => finish()));

/** For things that other screens use: leaving ends the wait, so that none of them finds it still there. */
export function useFinishOnLeaving(kind: Kind) {
  useEffect(() => () => void finishAll(usePending.getState().filter((pending) => pending.kind === kind)), [kind]);
}

/** Also before a backup is made or restored, which would otherwise keep or lose the wrong things. */
export const finishRemovals = () => finishAll(usePending.getState());

finishBeforeClose(finishRemovals);
