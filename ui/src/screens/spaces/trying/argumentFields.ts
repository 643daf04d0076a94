// A tool's schema is freer than a question's. What the question form cannot draw is typed as JSON.

import type { JsonValue } from '@/api/types';
import {
  answerOf,
  asList,
  asObject,
  fieldsOf,
  type Filled,
  type JsonObject,
  type QuestionField,
} from '@/calls/questionFields';

export interface ArgumentField extends QuestionField {
  /** Its text is read as JSON. */
  isJson: boolean;
}

const SCALARS: JsonValue[] = ['string', 'number', 'integer', 'boolean'];

/** Follows a reference, and reads "this or null" as "this": a blank field is left out anyway. */
function plain(described: JsonValue | undefined, root: JsonObject): JsonObject {
  const resolved = ({ $ref, ...rest }: JsonObject) => {
    const path = typeof $ref === 'string' && $ref.startsWith('#/') ? $ref.split('/').slice(1) : null;
    return { ...path?.reduce((within, key) => asObject(within[key]), root), ...rest };
  };
  const { oneOf, anyOf, ...rest } = resolved(asObject(described));
  const options = asList(oneOf ?? anyOf)
    .map(asObject)
    .filter(({ type }) => type !== 'null')
    .map(resolved);
  const property: JsonObject = options.length === 1 ? { ...options[0], ...rest } : { ...rest, oneOf: options };
  const listed = asList(property.enum).filter((value) => value !== null);
  const values = [...listed, ...options.map((option) => option.const)];
  const types = [property.type ?? values.map((value) => typeof value)].flat().filter((type) => type !== 'null');
  return { ...property, enum: listed, type: new Set(types).size === 1 ? (types[0] ?? null) : null };
}

export function argumentFields(schema: JsonValue): ArgumentField[] {
  const root = asObject(schema);
  return Object.entries(asObject(root.properties)).flatMap(([name, described]) => {
    const property = plain(described, root);
    const items = plain(property.items, root);
    const fields = fieldsOf({ properties: { [name]: { ...property, items } }, required: root.required ?? [] });
    return fields.map((field): ArgumentField => {
      const isPickList = field.kind === 'many' && items.type === 'string' && field.choices.length > 0;
      if (isPickList || SCALARS.includes(property.type ?? null)) return { ...field, isJson: false };
      const initial = property.default == null ? '' : JSON.stringify(property.default);
      return { ...field, kind: 'text', choices: [], initial, isJson: true };
    });
  });
}

/** Undefined if it is not JSON. */
export function parsed(text: string): JsonValue | undefined {
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    return undefined;
  }
}

export function isMalformed({ isJson }: ArgumentField, value: Filled): boolean {
  return isJson && typeof value === 'string' && value.trim() !== '' && parsed(value) === undefined;
}

/** An optional field that was not touched is left out, so that the tool's own default holds. */
export function argumentsOf(fields: ArgumentField[], filled: ReadonlyMap<string, Filled>): JsonObject {
  const given = fields.filter(({ name, required }) => required || filled.has(name));
  const entries = Object.entries(answerOf(given, filled)).flatMap(([name, value]): [string, JsonValue][] => {
    const isJson = fields.some((field) => field.name === name && field.isJson);
    const typed = isJson && typeof value === 'string' ? parsed(value) : value;
    return typed === undefined ? [] : [[name, typed]];
  });
  return Object.fromEntries(entries);
}
