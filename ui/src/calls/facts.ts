import { t } from 'i18next';
import { inWords } from '@/kit/format';
import { labelled } from './labels';

export interface Fact {
  /** The nested part that it belongs to. Empty at the top. */
  group: string;
  label: string;
  value: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && Object.keys(value).length > 0;

/** Deeper structure is left as JSON, where a heading would no longer help. */
const GROUPED_DEPTH = 3;

/** JSON as labelled lines, for someone who does not read JSON. Each part's own lines come before its nested parts. */
export function factsOf(record: Record<string, unknown>, path: string[] = []): Fact[] {
  const entries = Object.entries(record).map(([key, value]) => ({
    key,
    value,
    parts: path.length < GROUPED_DEPTH ? partsOf(inWords(key), value) : [],
  }));
  const own = entries.filter(({ parts }) => parts.length === 0);
  return [
    ...own.map(({ key, value }) => ({ group: path.join(' · '), ...labelled(key, value) })),
    ...entries.flatMap(({ parts }) => parts.flatMap(([name, part]) => factsOf(part, [...path, name]))),
  ];
}

function partsOf(name: string, value: unknown): [string, Record<string, unknown>][] {
  if (isRecord(value)) return [[name, value]];
  if (!Array.isArray(value) || !value.every(isRecord)) return [];
  const total = value.length;
  return value.map((item, index) => [total > 1 ? t('calls.item', { name, number: index + 1, total }) : name, item]);
}

/** The facts in a result that is a JSON object. Any other text has none. */
export function factsInText(text: string): Fact[] {
  if (!text.trimStart().startsWith('{')) return [];
  try {
    return factsOf(JSON.parse(text) as Record<string, unknown>);
  } catch {
    return [];
  }
}

/** Runs of facts that share a heading. */
export function inGroups(facts: Fact[]): { group: string; members: Fact[] }[] {
  const starts = facts.flatMap(({ group }, index) => (group === facts[index - 1]?.group ? [] : [{ group, index }]));
  return starts.map(({ group, index }, run) => ({ group, members: facts.slice(index, starts[run + 1]?.index) }));
}
