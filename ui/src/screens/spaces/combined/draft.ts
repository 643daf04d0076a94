// A combined tool as it is being edited, and the recipe that it stands for.

import type { JsonValue, Recipe, RecipeInput, RecipeStep, Tool } from '@/api/types';
import { inWords } from '@/kit/format';
import { type ArgumentField, argumentFields, parsed } from '../trying/argumentFields';

export interface StepDraft extends RecipeStep {
  /** By argument. What has not been typed over is saved as it was. */
  typed: Record<string, string>;
}

export interface Draft {
  name: string;
  description: string;
  inputs: RecipeInput[];
  inOrder: boolean;
  steps: StepDraft[];
}

export const newStep = (tool = ''): StepDraft => ({ tool, arguments: {}, typed: {} });

export function draftOf(recipe: Recipe | null): Draft {
  if (!recipe) return { name: '', description: '', inputs: [], inOrder: false, steps: [newStep()] };
  return { ...recipe, name: inWords(recipe.id), steps: recipe.steps.map((step) => ({ ...step, typed: {} })) };
}

/** "Café hours" is `cafe_hours`. Other alphabets are kept, for the backend to say what is wrong. */
export function idOf(name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  return words?.join('_') ?? '';
}

export const findTool = (tools: Tool[], id: string) => tools.find((tool) => tool.id.toLowerCase() === id.toLowerCase());

/** The tool's own fields, then one for each saved argument that it does not know: it may not be installed. */
export function stepFields(step: StepDraft, tools: Tool[]): ArgumentField[] {
  const known = argumentFields(findTool(tools, step.tool)?.parameters ?? null);
  const others = Object.entries(step.arguments).filter(([name]) => !known.some((field) => field.name === name));
  const properties = Object.fromEntries(others.map(([name, value]) => [name, { type: typeof value }]));
  return [...known, ...argumentFields({ properties })];
}

const PLACEHOLDER = /\{\p{L}[\p{L}\d_.]*\}/u;
const isPlaceholder = (text: string) => PLACEHOLDER.exec(text)?.[0] === text;
export const takesText = ({ kind, isJson }: ArgumentField) => !isJson && (kind === 'text' || kind === 'one');

export function textOf(step: StepDraft, field: ArgumentField): string {
  if (Object.hasOwn(step.typed, field.name)) return step.typed[field.name] ?? '';
  if (!Object.hasOwn(step.arguments, field.name)) return '';
  const value = step.arguments[field.name];
  return typeof value === 'string' && (takesText(field) || PLACEHOLDER.test(value)) ? value : JSON.stringify(value);
}

/** Why a text cannot be this field's value. */
export function faultOf(field: ArgumentField, typed: string): 'json' | 'number' | 'integer' | 'nested' | undefined {
  const text = typed.trim();
  if (takesText(field) || text === '' || isPlaceholder(text)) return undefined;
  const value = valueOf(field, text);
  // The backend fills in texts, and does not look inside lists or objects.
  if (typeof value !== 'string' && PLACEHOLDER.test(text)) return 'nested';
  if (field.kind === 'integer') return Number.isSafeInteger(value) ? undefined : 'integer';
  if (field.kind === 'number') return Number.isFinite(value) ? undefined : 'number';
  return value === undefined ? 'json' : undefined;
}

function valueOf(field: ArgumentField, typed: string): JsonValue | undefined {
  if (takesText(field)) return typed === '' ? undefined : typed;
  const text = typed.trim();
  if (isPlaceholder(text)) return text;
  return text !== '' && (field.kind === 'number' || field.kind === 'integer') ? Number(text) : parsed(text);
}

export function hasFault(step: StepDraft, tools: Tool[]): boolean {
  return stepFields(step, tools).some((field) => faultOf(field, textOf(step, field)));
}

export function recipeOf({ name, description, inputs, inOrder, steps }: Draft, tools: Tool[]): Recipe {
  const saved = (step: StepDraft): RecipeStep => {
    const entries = stepFields(step, tools).flatMap((field): [string, JsonValue][] => {
      const kept = !Object.hasOwn(step.typed, field.name) && Object.hasOwn(step.arguments, field.name);
      const value = kept ? step.arguments[field.name] : valueOf(field, textOf(step, field));
      return value === undefined ? [] : [[field.name, value]];
    });
    return { tool: step.tool, arguments: Object.fromEntries(entries) };
  };
  return { id: idOf(name), description: description.trim(), inputs, inOrder, steps: steps.map(saved) };
}

/** Later steps go on meaning the same results, and lose their mentions of the removed one. */
export function withoutStep(steps: StepDraft[], index: number): StepDraft[] {
  const renumbered = (text: string) =>
    text.replace(/\{step(\d+)((?:\.[\p{L}\d_]+)*)\}/gu, (whole, number: string, part: string) => {
      if (Number(number) <= index) return whole;
      return Number(number) === index + 1 ? '' : `{step${Number(number) - 1}${part}}`;
    });
  return steps.toSpliced(index, 1).map((step) => {
    const mentions = Object.entries(step.arguments).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1].includes('{step'),
    );
    const texts = [...mentions, ...Object.entries(step.typed)];
    return { ...step, typed: Object.fromEntries(texts.map(([name, text]) => [name, renumbered(text)])) };
  });
}
