import { expect, test } from 'vitest';
import { lineDiff, linesOf } from './lineDiff';

test('long unchanged runs fold, except beside a change', () => {
  const shown = lineDiff('a b c d e f'.split(' '), 'a b c d X f'.split(' '));
  expect(shown).toEqual([
    { type: 'skipped', count: 2 },
    { type: 'same', text: 'c' },
    { type: 'same', text: 'd' },
    { type: 'removed', text: 'e' },
    { type: 'added', text: 'X' },
    { type: 'same', text: 'f' },
  ]);
});

test('the kind of line break is no difference', () => {
  expect(lineDiff(linesOf('a\r\nb\r\n'), linesOf('a\nb'))).toEqual([]);
});
