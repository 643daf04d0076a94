export interface Rehearsed {
  done: number;
  total: number;
}

const listeners = new Set<(progress: Rehearsed) => void>();

/** Hears how far a run of rehearsals has come, until the returned function is called. */
export function onRehearsed(listener: (progress: Rehearsed) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function receiveRehearsed(progress: Rehearsed) {
  for (const listener of listeners) listener(progress);
}
