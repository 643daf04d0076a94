// Everything the window asks of the body goes through here, so that nothing asked before Stop happens after it.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { createLatestSender } from '@/api/latest';
import type { BodyCommand, Pose } from '@/api/types';
import { attempt } from '@/kit/toasts';

/** The pose set on the pad, until something else moves the robot. */
export const useSteering = create<{ target: Pose | null }>(() => ({ target: null }));

let interruptions = 0;
let holdInFlight: Promise<unknown> | null = null;

const send = (command: BodyCommand) => call('commandRobot', { command });

const holds = createLatestSender(async (pose: Pose) => {
  holdInFlight = attempt(send({ type: 'hold', pose }));
  await holdInFlight;
  holdInFlight = null;
});

export function steer(target: Pose) {
  useSteering.setState({ target });
  void holds.offer(target);
}

export function letGo() {
  holds.drop();
  useSteering.setState({ target: null });
}

/** Sends commands in order, giving up if one fails or something newer is asked for. */
export async function command(...commands: BodyCommand[]) {
  const mine = ++interruptions;
  letGo();
  await holdInFlight;
  for (const next of commands) {
    if (mine !== interruptions) return;
    // Being stopped on purpose is no failure.
    const sent = send(next).catch((thrown: unknown) => {
      if (mine === interruptions) throw thrown;
    });
    if (!(await attempt(sent))) return;
  }
}

export function stop() {
  interruptions++;
  letGo();
  void attempt(call('stop'));
  // Requests can overtake each other, and a late hold would set it moving again.
  void holdInFlight?.then(() => attempt(call('stop')));
}
