// Turns the flat JSON Schema of a server's question into fields, and what is filled in into its answer.

import type { JsonValue } from '@/api/types';
import { plainName } from '@/kit/format';

export type JsonObject = Record<string, JsonValue>;

/** Text as typed, a tick, or the values chosen. */
export type Filled = string | boolean | string[];

export interface QuestionField {
  name: string;
  kind: 'text' | 'number' | 'integer' | 'boolean' | 'one' | 'many';
  title: string;
  description: string | undefined;
  required: boolean;
  format: string | undefined;
  min: number | undefined;
  max: number | undefined;
  choices: { value: string; title: string }[];
  initial: Filled;
}

export const asObject = (value?: JsonValue) =>
  value && typeof value === 'object' && !Array.isArray(value) ? value : {};
export const asList = (value?: JsonValue) => (Array.isArray(value) ? value : []);
const asText = (value?: JsonValue) => (typeof value === 'string' ? value : undefined);
const asNumber = (value?: JsonValue) => (typeof value === 'number' ? value : undefined);
const spelled = (value?: JsonValue) => asText(value) ?? asNumber(value)?.toString() ?? '';

export function fieldsOf(schema: JsonValue): QuestionField[] {
  const { properties, required } = asObject(schema);
  return Object.entries(asObject(properties)).map(([name, described]) => {
    const property = asObject(described);
    const choices = choicesOf(property.type === 'array' ? asObject(property.items) : property);
    const kind = kindOf(property.type, choices.length > 0);
    return {
      name,
      kind,
      title: asText(property.title) ?? plainName(name),
      description: asText(property.description),
      required: asList(required).includes(name),
      format: asText(property.format),
      min: asNumber(property.minimum),
      max: asNumber(property.maximum),
      choices,
      initial: initialOf(kind, property.default),
    };
  });
}

function kindOf(type: JsonValue | undefined, hasChoices: boolean): QuestionField['kind'] {
  if (type === 'number' || type === 'integer' || type === 'boolean') return type;
  if (type === 'array') return 'many';
  return hasChoices ? 'one' : 'text';
}

function choicesOf(property: JsonObject): QuestionField['choices'] {
  const names = asList(property.enumNames);
  const plain = asList(property.enum).map((value, index) => ({ const: value, title: names[index] ?? value }));
  return [...asList(property.oneOf ?? property.anyOf), ...plain]
    .map(asObject)
    .filter((choice) => 'const' in choice)
    .map((choice) => ({ value: spelled(choice.const), title: spelled(choice.title ?? choice.const) }));
}

function initialOf(kind: QuestionField['kind'], given: JsonValue | undefined): Filled {
  if (kind === 'boolean') return given === true;
  return kind === 'many' ? asList(given).map(spelled) : spelled(given);
}

/** Leaves out what is blank. A list that was emptied is sent, since leaving it out would bring back its default. */
export function answerOf(fields: QuestionField[], filled: ReadonlyMap<string, Filled>): JsonObject {
  const entries = fields.flatMap(({ name, kind, required, initial }): [string, JsonValue][] => {
    const value = filled.get(name) ?? initial;
    if (value === '' || (!required && isEmptyList(value) && isEmptyList(initial))) return [];
    return [[name, kind === 'number' || kind === 'integer' ? Number(value) : value]];
  });
  return Object.fromEntries(entries);
}

const isEmptyList = (value: Filled) => Array.isArray(value) && value.length === 0;
