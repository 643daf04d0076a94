import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { createQueue } from '@/api/queue';

/** The backend stops after five seconds without being asked again. */
const RENEW_MS = 2000;

/** The robot whose live view is turned on. Another robot's starts off. */
export const useLookingThrough = create<{ address: string | null }>(() => ({ address: null }));

/** In order, so that a late "on" never undoes an "off". */
const requests = createQueue();
const watchCamera = (on: boolean) => requests.run(() => call('watchCamera', { on }));

/** Keeps pictures coming while the caller is rendered and the page is in view. Gives why they were refused. */
export function useWatching() {
  const [refusal, setRefusal] = useState<Failure | null>(null);
  useEffect(() => {
    let renewing: number | undefined;
    const ask = (on: boolean) =>
      void watchCamera(on).then(
        () => setRefusal(null),
        (thrown: unknown) => setRefusal(Failure.from(thrown)),
      );
    function follow() {
      clearInterval(renewing);
      ask(!document.hidden);
      if (!document.hidden) renewing = window.setInterval(() => ask(true), RENEW_MS);
    }
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      clearInterval(renewing);
      ask(false);
    };
  }, []);
  return refusal;
}
