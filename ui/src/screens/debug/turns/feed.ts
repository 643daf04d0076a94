// The loaded part of the list of turns. A change fetches only the newest page, and joins it to the rest.

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@/api/backend';
import { queryClient } from '@/api/queries';
import type { TurnFilter, TurnRow } from '@/api/types';

const PAGE = 100;

interface Feed {
  /** Which filter these rows answer. */
  name: string;
  rows: TurnRow[];
  hasOlder: boolean;
}

const oldestId = (rows: TurnRow[]) => rows.at(-1)?.id ?? 0;

export function useFeed(filter: TurnFilter) {
  const name = JSON.stringify(filter);
  const queryKey = ['turns', name];
  const loaded = () => queryClient.getQueryData<Feed>(queryKey);
  const page = (beforeId?: number) => call('turns', { filter: { ...filter, beforeId } });

  async function withNewest(): Promise<Feed> {
    const known = loaded()?.rows[0]?.id ?? Infinity;
    const rows: TurnRow[] = [];
    // More than a page may have arrived since the last look.
    do {
      const more = await page(rows.at(-1)?.id);
      rows.push(...more);
      if (more.length < PAGE) return { name, rows, hasOlder: false };
    } while (oldestId(rows) > known);
    const before = loaded();
    const older = before?.rows.filter(({ id }) => id < oldestId(rows)) ?? [];
    return { name, rows: [...rows, ...older], hasOlder: older.length === 0 || before?.hasOlder !== false };
  }

  async function addOlder(beforeId: number) {
    const more = await page(beforeId);
    queryClient.setQueryData<Feed>(queryKey, (feed) => {
      if (!feed) return undefined;
      const older = more.filter(({ id }) => id < oldestId(feed.rows));
      return { name, rows: [...feed.rows, ...older], hasOlder: more.length === PAGE };
    });
  }

  const newest = useQuery({
    queryKey,
    queryFn: withNewest,
    placeholderData: keepPreviousData,
    // Older pages are never fetched again, so they must not outlast the visit.
    gcTime: 0,
    // One new row shifts every index, so comparing by index would walk them all for nothing.
    structuralSharing: false,
  });
  return { newest, older: useMutation({ mutationFn: addOlder }) };
}
