import { awaitsPerson, type Call, type Turn } from '@/conversation/timeline';

export type CallRow = { key: string; turn: Turn } & (
  { type: 'turn' } | { type: 'weighings' } | { type: 'axis'; calls: Call[] } | { type: 'call'; call: Call }
);

/** Each turn that weighed or used tools: its heading, its scores, then each round's calls, several under a time axis. */
export function callRows(turns: Turn[]): CallRow[] {
  return turns.flatMap((turn): CallRow[] => {
    const rows = turn.rounds.flatMap(({ calls }, round): CallRow[] => {
      const cards = calls.map((call): CallRow => ({ key: `call ${call.started.seq}`, type: 'call', turn, call }));
      return calls.length > 1
        ? [{ key: `axis ${turn.started.turn} ${round}`, type: 'axis', turn, calls }, ...cards]
        : cards;
    });
    if (turn.weighings.length > 0) rows.unshift({ key: `weighings ${turn.started.turn}`, type: 'weighings', turn });
    return rows.length > 0 ? [{ key: `turn ${turn.started.turn}`, type: 'turn', turn }, ...rows] : [];
  });
}

/** Where the person's eye belongs: on a call that waits for them, else on the start of the latest round. */
export function rowOfInterest(rows: CallRow[], liveTurn: Turn | undefined): number | undefined {
  const waiting = rows.findIndex((row) => row.type === 'call' && row.turn === liveTurn && awaitsPerson(row.call));
  if (waiting >= 0) return waiting;

  const turn = rows.at(-1)?.turn;
  if (!turn) return undefined;
  const [latest, ...earlier] = turn.rounds.filter(({ calls }) => calls.length > 0).reverse();
  if (!latest || earlier.length === 0) return rows.findLastIndex(({ type }) => type === 'turn');
  return rows.length - latest.calls.length - (latest.calls.length > 1 ? 1 : 0);
}
