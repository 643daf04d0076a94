// Keeps the debugger up with a running turn. The backend announces only a turn's start and end as changes.

import { refresh } from '@/api/queries';
import type { Event } from '@/api/types';

const PAUSE_MS = 150;
/** These are not stored, so asking again would show nothing new. */
const FLEETING: Event['type'][] = ['replying', 'callProgressed'];

let isBehind = false;
let isCatchingUp = false;

export function followEvent({ type }: Event) {
  if (FLEETING.includes(type)) return;
  isBehind = true;
  if (!isCatchingUp) void catchUp();
}

/** One request at a time for each view, however fast events come. */
async function catchUp() {
  isCatchingUp = true;
  while (isBehind) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    isBehind = false;
    await Promise.allSettled([refresh('turns'), refresh('turn'), refresh('toolRecords')]);
  }
  isCatchingUp = false;
}
