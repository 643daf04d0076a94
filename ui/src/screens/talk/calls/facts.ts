import { inWords } from '@/kit/format';

export interface Fact {
  label: string;
  value: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Deeper structure is left as JSON, where a label would no longer help. */
const LABELLED_DEPTH = 3;

/** JSON as labelled lines, for someone who does not read JSON. */
export function factsOf(value: unknown, path: string[] = []): Fact[] {
  const label = path.join(' › ');
  if (Array.isArray(value) && value.length > 0 && !value.some(isRecord))
    return [{ label, value: value.map(String).join(', ') }];
  if (!isRecord(value)) return [{ label, value: String(value) }];
  const entries = Object.entries(value);
  if (path.length >= LABELLED_DEPTH || (entries.length === 0 && path.length > 0))
    return [{ label, value: JSON.stringify(value) }];
  return entries.flatMap(([key, inner], index) =>
    factsOf(inner, [...path, Array.isArray(value) ? String(index + 1) : inWords(key)]),
  );
}

/** The facts in a result that is a JSON object. Any other text has none. */
export function factsInText(text: string): Fact[] {
  if (!text.trimStart().startsWith('{')) return [];
  try {
    return factsOf(JSON.parse(text));
  } catch {
    return [];
  }
}
