import { type ReactNode, useEffect, useRef } from 'react';
import { Stack } from './layout';

const ROOM_FOR_BUTTONS = 64;

/** Scrolls into view at each new `step`, since in a small window an outcome starts below the edge. */
export function InView({ step, children }: { step: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [step]);
  return (
    <div ref={box} style={{ scrollMargin: ROOM_FOR_BUTTONS }}>
      <Stack>{children}</Stack>
    </div>
  );
}
