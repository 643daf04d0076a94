/** Runs work one piece at a time, in the order given. A failure does not stop what follows. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return {
    run<T>(work: () => Promise<T>): Promise<T> {
      const result = last.then(work);
      last = result.catch(() => undefined);
      return result;
    },
    /** Resolves when everything given so far has ended. */
    drained: () => last,
  };
}
