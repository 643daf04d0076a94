// The reported pose. It changes 30 times a second, so only what shows it listens.

import { useCallback, useRef, useSyncExternalStore } from 'react';
import type { Pose } from '@/api/types';
import { UPRIGHT } from './geometry';

/** The least change that is worth drawing, in metres and radians. */
const VISIBLE = { slide: 0.0005, height: 0.0007, turn: 0.005, antenna: 0.022 };
/** More than breathing, which moves only the height and the antennas. */
const MARKED = { slide: 0.002, height: 0.007, turn: 0.02, antenna: 0.25 };
/** After a marked change, long enough to see the movement to its end. */
const FOLLOW_THROUGH_MS = 700;
/** Without a graphics card every frame is dear, so breathing is drawn only this long after someone was here. */
const ATTENTION_MS = 20_000;
const STILL_MS = 1000;

let attendedAt = performance.now();
for (const sign of ['pointermove', 'keydown', 'focus']) addEventListener(sign, () => (attendedAt = performance.now()));

let latest = UPRIGHT;
const listeners = new Set<() => void>();

export function receivePose(pose: Pose) {
  latest = pose;
  for (const listener of listeners) listener();
}

function differ(a: Pose, b: Pose, least: typeof VISIBLE) {
  const gap = (axis: Exclude<keyof Pose, 'antennas'>) => Math.abs(a[axis] - b[axis]);
  return (
    Math.max(gap('x'), gap('y')) > least.slide ||
    gap('z') > least.height ||
    Math.max(gap('roll'), gap('pitch'), gap('yaw'), gap('bodyYaw')) > least.turn ||
    Math.max(Math.abs(a.antennas[0] - b.antennas[0]), Math.abs(a.antennas[1] - b.antennas[1])) > least.antenna
  );
}

/**
 * The live pose, while the window is in view. `calm` leaves out the breathing, unless a move is `playing`.
 * With `inStills` a movement is a few still pictures, the last of them where it ended.
 */
export function usePose(calm: boolean, playing = false, inStills = false): Pose {
  const shown = useRef(latest);
  const subscribe = useCallback(
    (redraw: () => void) => {
      let followUntil = 0;
      let hold: number | undefined;
      function consider() {
        if (document.hidden || hold !== undefined) return;
        const now = performance.now();
        const markedOnly = !playing && (calm || now > attendedAt + ATTENTION_MS);
        if (differ(shown.current, latest, MARKED)) followUntil = now + FOLLOW_THROUGH_MS;
        if ((markedOnly && now > followUntil) || !differ(shown.current, latest, VISIBLE)) return;
        shown.current = latest;
        redraw();
        if (inStills) hold = window.setTimeout(release, STILL_MS);
      }
      function release() {
        hold = undefined;
        consider();
      }
      consider();
      listeners.add(consider);
      document.addEventListener('visibilitychange', consider);
      return () => {
        clearTimeout(hold);
        listeners.delete(consider);
        document.removeEventListener('visibilitychange', consider);
      };
    },
    [calm, playing, inStills],
  );
  return useSyncExternalStore(subscribe, () => shown.current);
}
