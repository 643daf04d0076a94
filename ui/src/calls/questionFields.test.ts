import { expect, it } from 'vitest';
import { answerOf, fieldsOf, type Filled } from './questionFields';

const fields = fieldsOf({
  properties: {
    note: { type: 'string' },
    count: { type: 'integer', default: 0 },
    pet: { type: 'string', enum: ['p1'], enumNames: ['Cat'] },
    fish: { type: 'array', items: { anyOf: [{ const: 'f1', title: 'Tuna' }] }, default: ['f1'] },
    sure: { type: 'boolean' },
  },
});

it('reads titled choices in both spellings', () => {
  expect(fields.flatMap(({ choices }) => choices)).toEqual([
    { value: 'p1', title: 'Cat' },
    { value: 'f1', title: 'Tuna' },
  ]);
});

it('leaves out blanks, but not zero, no, or a list that was emptied', () => {
  expect(answerOf(fields, new Map<string, Filled>([['fish', []]]))).toEqual({ count: 0, fish: [], sure: false });
});

it('makes do with a schema that is not one', () => {
  expect(fieldsOf('nonsense')).toEqual([]);
  expect(fieldsOf({ properties: { odd: 3 } })).toMatchObject([{ kind: 'text', title: 'Odd' }]);
});
