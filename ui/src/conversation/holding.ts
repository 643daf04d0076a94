// Holds a message back until the model is here and the Spaces being added are in.

import { create } from 'zustand';
import { backendQuery, queryClient, refresh } from '@/api/queries';
import { isReady, usesBuiltIn, useStarting } from '@/model/builtIn';
import { useAdding } from '@/sources/adding';
import { voiceNow } from '@/voice/status';

type Obstacle = 'model' | 'space' | 'spaceFailed';

export interface Held {
  text: string;
  obstacle: Obstacle;
  /** Ends the wait, by sending the message or by dropping it. */
  end: (send: boolean) => void;
}

export const useHeld = create<{ held: Held | null }>(() => ({ held: null }));

// An online voice service answers typed messages too.
const builtInIsChosen = () =>
  !voiceNow()?.destination && usesBuiltIn(queryClient.getQueryData(backendQuery('status').queryKey));

function modelIsAway(): boolean {
  const view = queryClient.getQueryData(backendQuery('builtIn').queryKey);
  return builtInIsChosen() && (useStarting.getState() === 'builtIn' || (view !== undefined && !isReady(view)));
}

/** `awaited` gathers the adds seen running: one that failed before the message was written is no obstacle. */
function findObstacle(awaited: Set<string>): Obstacle | null {
  const { spaces, missing } = useAdding.getState();
  const adds = [...Object.entries(spaces), ...Object.entries(missing)];
  for (const [key, job] of adds) if (job?.state === 'running') awaited.add(key);
  const states = adds.filter(([key]) => awaited.has(key)).map(([, job]) => job?.state);
  if (modelIsAway()) return 'model';
  if (states.includes('running')) return 'space';
  return states.includes('failed') ? 'spaceFailed' : null;
}

/** Resolves to whether to send. `onHeld` runs if there is any waiting to do. */
export async function holdUntilReady(text: string, onHeld?: () => void): Promise<boolean> {
  // The files may have come or gone by hand.
  if (builtInIsChosen()) await refresh('builtIn');
  const awaited = new Set<string>();
  if (!findObstacle(awaited)) return true;
  onHeld?.();

  return new Promise((resolve) => {
    const unsubscribers = [
      queryClient.getQueryCache().subscribe(({ type }) => type === 'updated' && look()),
      useAdding.subscribe(look),
      useStarting.subscribe(look),
    ];
    look();

    function look() {
      const obstacle = findObstacle(awaited);
      if (!obstacle) end(true);
      else if (obstacle !== useHeld.getState().held?.obstacle) useHeld.setState({ held: { text, obstacle, end } });
    }

    function end(send: boolean) {
      for (const unsubscribe of unsubscribers) unsubscribe();
      useHeld.setState({ held: null });
      resolve(send);
    }
  });
}

export function dropHeld() {
  useHeld.getState().held?.end(false);
}
