import { expect, it } from 'vitest';
import { draftOf, hasFault, idOf, newStep, recipeOf, withoutStep } from './draft';

const properties = {
  text: { type: 'string' },
  n: { type: 'integer' },
  on: { type: 'boolean' },
  list: { type: 'array' },
};
const tools = [{ id: 'tool', description: '', destructive: false, parameters: { properties } }];
const step = (typed: Record<string, string>) => ({ ...newStep('tool'), typed });
const saved = (typed: Record<string, string>) =>
  recipeOf({ ...draftOf(null), steps: [step(typed)] }, tools).steps[0]?.arguments;

it('makes an ID of a name', () => {
  expect(idOf(' Café -- hours! ')).toBe('cafe_hours');
});

it('saves each value with its type, a placeholder as text, and no blanks', () => {
  expect(saved({ text: '3', n: '3', on: 'false', list: '[1]' })).toEqual({ text: '3', n: 3, on: false, list: [1] });
  expect(saved({ text: '', n: '{step1.total}', list: ' ' })).toEqual({ n: '{step1.total}' });
});

it('refuses what could never be the value', () => {
  const wrong: Record<string, string>[] = [{ n: '1.5' }, { n: 'x' }, { list: '[1' }, { list: '["{town}"]' }];
  for (const typed of wrong) expect(hasFault(step(typed), tools)).toBe(true);
});

it('keeps the arguments of a tool that is not installed', () => {
  const steps = [{ tool: 'gone', arguments: { a: 1, b: '2', c: null, d: '' } }];
  const recipe = { id: 'mine', description: 'Mine.', inputs: [], inOrder: false, steps };
  expect(recipeOf(draftOf(recipe), tools)).toEqual(recipe);
});

it('renumbers results when a step goes', () => {
  const steps = [step({}), step({}), step({}), step({ text: '{step1}|{step2}|{step3.a}' })];
  expect(withoutStep(steps, 1)[2]?.typed).toEqual({ text: '{step1}||{step2.a}' });
});
