import { awaitsPerson, type Call, type Turn } from '@/conversation/timeline';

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

/** Where the person's eye belongs: on a call that waits for them, else on the start of the latest round. */
export function rowOfInterest(rows: CallRow[], liveTurn: Turn | undefined): number | undefined {
  const waiting = rows.findIndex((row) => row.type === 'call' && row.turn === liveTurn && awaitsPerson(row.call));
  if (waiting >= 0) return waiting;

  const calls = rows.at(-1)?.turn.rounds.findLast((round) => round.calls.length > 0)?.calls;
  if (!calls) return undefined;
  const start = rows.length - calls.length - (calls.length > 1 ? 1 : 0);
  return rows[start - 1]?.type === 'turn' ? start - 1 : start;
}
