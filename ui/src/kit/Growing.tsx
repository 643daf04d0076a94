import { type ReactNode, useEffect, useRef, useState } from 'react';

/** The marker lies over the end of the list, so that more is drawn before the end is in view. */
const MARKER = { flex: 'none', height: 400, marginTop: -400, visibility: 'hidden' } as const;

interface Props<T> {
  items: T[];
  /** How many are drawn at first, and added each time. */
  step: number;
  /** The index of an item that must be drawn from the start. */
  including?: number;
  children: (drawn: T[]) => ReactNode;
}

/** Draws a long list as far as it has been scrolled. Unlike in `VirtualRows`, a row keeps its state. */
export function Growing<T>({ items, step, including = 0, children }: Props<T>) {
  const [count, setCount] = useState(Math.max(0, including) + step);
  const marker = useRef<HTMLDivElement>(null);
  const hasMore = count < items.length;

  useEffect(() => {
    if (!marker.current) return;
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting)) setCount(count + step);
    });
    observer.observe(marker.current);
    return () => observer.disconnect();
  }, [count, step, hasMore]);

  return (
    <>
      {children(items.slice(0, count))}
      {hasMore && <div ref={marker} style={MARKER} />}
    </>
  );
}
