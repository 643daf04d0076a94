import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowUp } from 'lucide-react';
import { useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { TurnRow } from '@/api/types';
import { Button } from '@/kit/Button';
import { TurnLine } from './TurnLine';
import styles from './turns.module.css';

/** Every row is this high, so that making room for new ones is exact. */
const ROW_HEIGHT = 62;
const ROWS_AHEAD = 30;
const COLUMNS = ['when', 'heard', 'chose', 'did', 'said'] as const;

interface Props {
  rows: TurnRow[];
  onNearEnd?: (lastId: number) => void;
}

export function TurnList({ rows, onNearEnd }: Props) {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    // What is out of view is drawn after the first paint.
    overscan: useDeferredValue(10, 0),
    useFlushSync: false,
  });
  const items = list.getVirtualItems();

  // At the top, new turns push in. Anywhere else, the row being read stays where it is.
  const drawn = useRef(rows);
  useLayoutEffect(() => {
    const [box, before] = [scroller.current, drawn.current];
    drawn.current = rows;
    if (!box || box.scrollTop < 1) return;
    const was = Math.floor(box.scrollTop / ROW_HEIGHT);
    const now = rows.findIndex(({ id }) => id <= (before[was]?.id ?? -1));
    if (now >= 0 && now !== was) box.scrollTop += (now - was) * ROW_HEIGHT;
  }, [rows]);

  const lastId = (items.at(-1)?.index ?? 0) + ROWS_AHEAD >= rows.length ? rows.at(-1)?.id : undefined;
  useEffect(() => {
    if (lastId !== undefined) onNearEnd?.(lastId);
  }, [lastId, onNearEnd]);

  return (
    <div className={styles.list}>
      <div className={styles.head} aria-hidden>
        {COLUMNS.map((column) => (
          <span key={column}>{t(`debug.${column}`)}</span>
        ))}
      </div>
      <div ref={scroller} className={styles.scroller} role="region" aria-label={t('debug.tabs.turns')} tabIndex={0}>
        <ol style={{ height: list.getTotalSize(), paddingTop: items[0]?.start }}>
          {items.map(({ index }) => {
            const row = rows[index];
            return (
              row && (
                <li key={row.id} aria-posinset={index + 1} aria-setsize={rows.length} style={{ height: ROW_HEIGHT }}>
                  <TurnLine row={row} />
                </li>
              )
            );
          })}
        </ol>
      </div>
      {(items[0]?.index ?? 0) > 0 && (
        <Button small icon={ArrowUp} className={styles.newest} onClick={() => scroller.current?.scrollTo({ top: 0 })}>
          {t('debug.list.newest')}
        </Button>
      )}
    </div>
  );
}
