import { expect, it } from 'vitest';
import '@/locales';
import { factsInText, factsOf } from './facts';

it('puts nested values under headings, after the plain ones', () => {
  expect(factsOf({ nextDays: [{ high: 21 }, { high: 19 }], tags: ['a', 'b'] })).toEqual([
    { group: '', label: 'Tags', value: 'a, b' },
    { group: 'Next days, 1 of 2', label: 'High', value: '21' },
    { group: 'Next days, 2 of 2', label: 'High', value: '19' },
  ]);
});

it.each([
  ['temperature_c', 18, 'Temperature', '18 °C'],
  ['rainChancePercent', 0, 'Rain chance', '0%'],
  ['vitamin_c', 12, 'Vitamin C', '12'],
  ['length_km', 'unknown', 'Length km', 'unknown'],
  ['image_url', 'x', 'Image URL', 'x'],
  ['is_open', false, 'Is open', 'No'],
  ['extra', {}, 'Extra', 'None'],
  ['grid', [[1], [2]], 'Grid', '[[1],[2]]'],
])('words %s', (key, given, label, value) => {
  expect(factsOf({ [key]: given })).toEqual([{ group: '', label, value }]);
});

it.each(['Sunny', '42', '{not json', '{}'])('leaves %s as text', (text) => {
  expect(factsInText(text)).toEqual([]);
});
