import { expect, it } from 'vitest';
import { factsInText, factsOf } from './facts';

it('labels nested values in words', () => {
  expect(factsOf({ rain_chance: 0, nextDays: [{ high: 21 }], tags: ['a', 'b'], extra: {} })).toEqual([
    { label: 'Rain chance', value: '0' },
    { label: 'Next days › 1 › High', value: '21' },
    { label: 'Tags', value: 'a, b' },
    { label: 'Extra', value: '{}' },
  ]);
});

it.each(['Sunny', '42', '{not json', '{}'])('leaves %s as text', (text) => {
  expect(factsInText(text)).toEqual([]);
});
