import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useLayoutEffect } from 'react';
import { useIsPainted } from './useIsPainted';

const OVERSCAN = 8;

interface Props<T> {
  rows: T[];
  /** The element that scrolls, once it exists. */
  scroller: HTMLElement | null;
  /** A guess in pixels. Each row is measured when it is drawn. */
  rowHeight: number;
  /** The index of a row to keep as near the top as the list allows, while rows come and grow. */
  follow?: number;
  children: (row: T) => ReactNode;
}

/** Draws only the rows near the visible part of a list of any length. */
export function VirtualRows<T extends { key: string }>({ rows, scroller, rowHeight, follow, children }: Props<T>) {
  // What is out of view is drawn after the first paint.
  const overscan = useIsPainted() ? OVERSCAN : 0;
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    // A new function makes it place every row again.
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: () => rowHeight,
    initialOffset: (follow ?? 0) * rowHeight,
    overscan,
    useFlushSync: false,
  });
  const items = list.getVirtualItems();
  const height = list.getTotalSize();
  const followed = follow === undefined ? undefined : list.measurementsCache[follow]?.start;

  // Not `scrollToIndex`, which goes on correcting for some frames and would undo the person's own scrolling.
  useLayoutEffect(() => {
    if (followed !== undefined) scroller?.scrollTo({ top: followed });
  }, [scroller, followed, height]);

  return (
    <div style={{ height, paddingTop: items[0]?.start }}>
      {items.map(({ key, index }) => {
        const row = rows[index];
        return (
          <div key={key} ref={list.measureElement} data-index={index} style={{ display: 'flow-root' }}>
            {row && children(row)}
          </div>
        );
      })}
    </div>
  );
}
