import { useEffect, useEffectEvent } from 'react';
import { call } from '@/api/backend';
import { attempt } from '@/kit/toasts';

export const cancel = () => void attempt(call('cancelRehearsals'));

/** Work that nobody can see any more should not go on, least of all on a paid model. */
export function useCancelOnClose(isRunning: boolean) {
  const close = useEffectEvent(() => {
    if (isRunning) cancel();
  });
  useEffect(() => () => close(), []);
}
