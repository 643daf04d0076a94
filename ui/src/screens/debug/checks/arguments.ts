// Expected arguments, between a check and the boxes of a form.

import type { Check, JsonValue } from '@/api/types';
import { isSame } from './tools';

type Values = Record<string, JsonValue>;

const asObject = (value: JsonValue | undefined): Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};

export const argumentsFor = (check: Check, tool: string): Values =>
  Object.entries(check.arguments).find(([id]) => isSame(id, tool))?.[1] ?? {};

/** A tool's inputs by name, each with its schema. */
export const inputsOf = (parameters: JsonValue | undefined) => asObject(asObject(parameters).properties);

export const asText = (value: JsonValue | undefined) =>
  value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);

function takesText(schema: JsonValue | undefined): boolean {
  const { type, anyOf } = asObject(schema);
  return Array.isArray(anyOf) ? anyOf.some(takesText) : [type].flat().includes('string');
}

/** "75001" stays text for an input that takes text, and is a number for any other. */
function fromText(text: string, schema: JsonValue | undefined): JsonValue {
  if (takesText(schema)) return text;
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    return text;
  }
}

/** What was not typed over stays as it was written, and an emptied box drops its argument. */
export function withTyped(values: Values, typed: Record<string, string>, inputs: Values): Values {
  const kept = Object.entries(values).filter(([name]) => !Object.hasOwn(typed, name));
  const filled = Object.entries(typed).filter(([, text]) => text.trim());
  return Object.fromEntries([
    ...kept,
    ...filled.map(([name, text]) => [name, fromText(text.trim(), inputs[name])] as const),
  ]);
}
