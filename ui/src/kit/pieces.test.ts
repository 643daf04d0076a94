import { expect, it } from 'vitest';
import { inPieces } from './pieces';

it('cuts after a line, else after a word, else anywhere', () => {
  expect(inPieces('a\nb cd efghijkl', 6)).toEqual(['a\n', 'b cd ', 'efghij', 'kl']);
});

it('keeps an emoji whole', () => {
  expect(inPieces('abc🤖de', 4)).toEqual(['abc', '🤖de']);
});
