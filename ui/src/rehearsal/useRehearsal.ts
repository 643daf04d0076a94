import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call } from '@/api/backend';
import { onRehearsed, type Rehearsed } from '@/api/rehearsed';
import { attempt } from '@/kit/toasts';

export const cancelRehearsals = () => void attempt(call('cancelRehearsals'));

/** Work that asks the model many times. Cancelling it is no failure, and leaving it cancels it. */
export function useRehearsal<Data, Input = void>(work: (input: Input) => Promise<Data>) {
  const [progress, setProgress] = useState<Rehearsed | null>(null);
  // Not `isPending`, which is a render behind and would cancel someone else's next run.
  const [underWay] = useState(() => new Set<unknown>());
  const { mutate, reset, data, error, isPending, variables } = useMutation({
    mutationFn: (input: Input) => {
      const running = work(input).finally(() => underWay.delete(running));
      underWay.add(running);
      return running;
    },
    onMutate: () => setProgress(null),
  });
  useEffect(() => (isPending ? onRehearsed(setProgress) : undefined), [isPending]);
  useEffect(
    () => () => {
      if (underWay.size > 0) cancelRehearsals();
    },
    [underWay],
  );
  const problem = error?.code === 'rehearsalCancelled' ? null : error;
  return { start: mutate, reset, data, input: variables, problem, isPending, progress };
}
