import { awaitsPerson, type Call, callsUnder, type Turn } from '@/conversation/timeline';

export type CallRow = { key: string; turn: Turn; round?: number; isStep?: boolean } & (
  { type: 'turn' } | { type: 'weighings' } | { type: 'axis'; calls: Call[] } | { type: 'call'; call: Call }
);

/** An event replaces only its own turn, so the rows of the others can be kept. */
const rowsByTurn = new WeakMap<Turn, CallRow[]>();

export function callRows(turns: Turn[]): CallRow[] {
  return turns.flatMap((turn) => {
    const rows = rowsByTurn.get(turn) ?? turnRows(turn);
    rowsByTurn.set(turn, rows);
    return rows;
  });
}

/** A turn that weighed or used tools: its heading, its scores, then each round's calls. */
function turnRows(turn: Turn): CallRow[] {
  const rows = turn.rounds.flatMap(({ calls }, round) => roundRows(turn, round, calls));
  if (turn.weighings.length > 0) rows.unshift({ key: `weighings ${turn.started.turn}`, type: 'weighings', turn });
  return rows.length > 0 ? [{ key: `turn ${turn.started.turn}`, type: 'turn', turn }, ...rows] : [];
}

/** Several calls come under a time axis, and a combined tool's steps follow it. */
function roundRows(turn: Turn, round: number, all: Call[], parent?: Call): CallRow[] {
  const calls = callsUnder(all, parent);
  const place = { turn, round, isStep: parent !== undefined };
  const cards = calls.flatMap((call): CallRow[] => [
    { ...place, key: `call ${call.started.seq}`, type: 'call', call },
    ...roundRows(turn, round, all, call),
  ]);
  const key = `axis ${turn.started.turn} ${round} ${parent?.started.seq ?? ''}`;
  return calls.length > 1 ? [{ ...place, key, type: 'axis', calls }, ...cards] : cards;
}

/** Where the person's eye belongs: on a call that waits for them, else on the start of the latest round. */
export function rowOfInterest(rows: CallRow[], liveTurn: Turn | undefined): number | undefined {
  const waiting = rows.findIndex((row) => row.type === 'call' && row.turn === liveTurn && awaitsPerson(row.call));
  if (waiting >= 0) return waiting;

  const last = rows.at(-1);
  if (!last) return undefined;
  const { turn, round } = last;
  const hasEarlier = turn.rounds.slice(0, round ?? 0).some(({ calls }) => calls.length > 0);
  return rows.findIndex((row) => row.turn === turn && (!hasEarlier || row.round === round));
}
