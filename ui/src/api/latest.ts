/** For a stream of values of which only the newest matters: one request in flight, and one value waiting. */
export function createLatestSender<T>(send: (value: T) => Promise<unknown>) {
  let waiting: [T] | null = null;
  let sending = false;

  return {
    async offer(value: T) {
      waiting = [value];
      if (sending) return;
      sending = true;
      try {
        for (let next = take(); next; next = take()) await send(next[0]);
      } finally {
        sending = false;
      }
    },
    drop: () => void take(),
  };

  function take() {
    const taken = waiting;
    waiting = null;
    return taken;
  }
}
