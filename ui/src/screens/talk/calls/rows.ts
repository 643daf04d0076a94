import type { Call, Turn } from '@/conversation/timeline';

export type CallRow = { key: string; turn: Turn } & (
  { type: 'turn' } | { type: 'axis'; calls: Call[] } | { type: 'call'; call: Call }
);

/** Each turn that used tools: its heading, then each round's calls, under a time axis if there are several. */
export function callRows(turns: Turn[]): CallRow[] {
  return turns.flatMap((turn): CallRow[] => {
    const rows = turn.rounds.flatMap(({ calls }, round): CallRow[] => {
      const cards = calls.map((call): CallRow => ({ key: `call ${call.started.seq}`, type: 'call', turn, call }));
      return calls.length > 1
        ? [{ key: `axis ${turn.started.turn} ${round}`, type: 'axis', turn, calls }, ...cards]
        : cards;
    });
    return rows.length > 0 ? [{ key: `turn ${turn.started.turn}`, type: 'turn', turn }, ...rows] : [];
  });
}
