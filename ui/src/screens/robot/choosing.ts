import { useMutation } from '@tanstack/react-query';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';

/** Takes an address, or `virtual`. A robot that does not answer is no error here: its link says so. */
export function useChooseRobot() {
  return useMutation({
    mutationFn: (address: string) => call('useRobot', { address }),
    onSettled: () => refresh('robot'),
  });
}
