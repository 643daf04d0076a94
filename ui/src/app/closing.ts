import { beforeClose } from '@/api/backend';

const chores: (() => Promise<unknown>)[] = [];

/** Registers work that has been put off and must not be lost when the window closes. */
export function finishBeforeClose(chore: () => Promise<unknown>) {
  chores.push(chore);
}

// One listener for all: the desktop window closes as soon as any listener returns.
beforeClose(() => Promise.allSettled(chores.map((chore) => chore())));
