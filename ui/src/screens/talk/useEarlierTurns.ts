import { type UIEvent, useState } from 'react';
import { flushSync } from 'react-dom';

const SHORTEST_TURN_PX = 80;
/** Enough to fill the screen, so that there is something to scroll. */
const STEP = Math.ceil(screen.height / SHORTEST_TURN_PX);
const NEAR_TOP_PX = 400;

/** A long conversation is drawn from turn `first`, which scrolling moves back until the next turn starts. */
export function useEarlierTurns(count: number, beforeGrowing: () => void) {
  const [reached, setReached] = useState({ count: 0, first: 0 });
  const first = reached.count === count ? reached.first : Math.max(0, count - STEP);

  function onScroll({ currentTarget: scroller }: UIEvent<HTMLElement>) {
    if (first === 0 || scroller.scrollTop > NEAR_TOP_PX) return;
    const fromEnd = scroller.scrollHeight - scroller.scrollTop;
    if (fromEnd > scroller.clientHeight + 1) beforeGrowing();
    flushSync(() => setReached({ count, first: Math.max(0, first - STEP) }));
    scroller.scrollTop = scroller.scrollHeight - fromEnd;
  }

  return { first, onScroll };
}
