import { expect, it } from 'vitest';
import type { Filled } from '@/calls/questionFields';
import { argumentFields, argumentsOf } from './argumentFields';

const fields = argumentFields({
  $defs: { Style: { type: 'string', enum: ['plain', 'loud'] } },
  properties: {
    times: { oneOf: [{ type: 'null' }, { type: 'integer' }], default: null },
    style: { anyOf: [{ $ref: '#/$defs/Style' }, { type: 'null' }], default: 'plain' },
    size: { enum: [1, 2, null] },
    sure: { type: ['boolean', 'null'] },
    tags: { type: 'array', items: { type: 'string' }, default: ['a'] },
    either: { anyOf: [{ type: 'string' }, { type: 'number' }] },
  },
  required: ['tags'],
});

it('sees through null and references, and leaves the rest to JSON', () => {
  const kinds = fields.map(({ kind, isJson }) => (isJson ? 'json' : kind));
  expect(kinds).toEqual(['integer', 'one', 'number', 'boolean', 'json', 'json']);
  expect(fields[1]).toMatchObject({ initial: 'plain', choices: [{ value: 'plain' }, { value: 'loud' }] });
});

it('sends what was touched or is required, each with its type', () => {
  const filled = new Map<string, Filled>(Object.entries({ times: '0', size: '2', either: '"x"' }));
  expect(argumentsOf(fields, filled)).toEqual({ times: 0, size: 2, tags: ['a'], either: 'x' });
});
