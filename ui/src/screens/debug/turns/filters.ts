import { create } from 'zustand';
import type { TurnFilter, TurnOutcome } from '@/api/types';
import { goToDebug } from '@/app/navigation';

export const PERIODS = ['any', 'today', 'week', 'between'] as const;

/** As the controls hold them: empty is "any". */
export interface Filters {
  text: string;
  tool: string;
  profile: string;
  outcome: TurnOutcome | '';
  period: (typeof PERIODS)[number];
  from: string;
  to: string;
}

const NONE: Filters = { text: '', tool: '', profile: '', outcome: '', period: 'any', from: '', to: '' };

export const useFilters = create<Filters>(() => NONE);

export const setFilters = (some: Partial<Filters>) => useFilters.setState(some);

export const clearFilters = () => setFilters(NONE);

export const isNarrowed = ({ text, tool, profile, outcome, period }: Filters) =>
  period !== 'any' || [text, tool, profile, outcome].some(Boolean);

export function showTurnsOf(tool: string) {
  setFilters({ ...NONE, tool });
  goToDebug('turns');
}

/** Local midnight, some days from `day`. */
function midnight(day: Date, later = 0): number {
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + later).getTime();
}

function span({ period, from, to }: Filters): TurnFilter {
  if (period === 'any') return {};
  if (period !== 'between') return { since: midnight(new Date(), period === 'week' ? -6 : 0) };
  // An empty or half-typed date gives NaN, which leaves that end open.
  const [since, until] = [midnight(new Date(`${from}T00:00`)), midnight(new Date(`${to}T00:00`), 1) - 1];
  return { since: since || undefined, until: until || undefined };
}

export function toTurnFilter(filters: Filters): TurnFilter {
  return {
    text: filters.text.trim() || undefined,
    tool: filters.tool || undefined,
    profile: filters.profile || undefined,
    outcome: filters.outcome || undefined,
    ...span(filters),
  };
}
