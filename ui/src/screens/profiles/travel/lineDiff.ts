import { diffArrays } from 'diff';

/** Unchanged lines kept on each side of a change. */
const CONTEXT = 2;

export type DiffLine = { type: 'added' | 'removed' | 'same'; text: string } | { type: 'skipped'; count: number };

export const linesOf = (text: string) => (text.trim() ? text.trim().split(/\r\n?|\n/) : []);

/** Empty when nothing differs. */
export function lineDiff(before: string[], after: string[]): DiffLine[] {
  const runs = diffArrays(before, after);
  if (!runs.some(({ added, removed }) => added || removed)) return [];
  return runs.flatMap(({ added, removed, value }, index): DiffLine[] => {
    const lines = value.map((text): DiffLine => ({ type: added ? 'added' : removed ? 'removed' : 'same', text }));
    const head = index === 0 ? 0 : CONTEXT;
    const count = lines.length - head - (index === runs.length - 1 ? 0 : CONTEXT);
    if (!added && !removed && count > 1) lines.splice(head, count, { type: 'skipped', count });
    return lines;
  });
}
