import { expect, it } from 'vitest';
import { shareAxis } from './axis';

const axisOf = (...spans: [number, number][]) => shareAxis(spans.map(([start, end]) => ({ start, end })));

it('places overlapping calls on one scale', () => {
  expect(axisOf([1000, 1400], [1100, 1200])).toEqual({
    lengthMs: 400,
    bars: [
      { offset: 0, width: 1 },
      { offset: 0.25, width: 0.25 },
    ],
    mostAtOnce: 2,
  });
});

it('does not count a call that starts as another ends', () => {
  expect(axisOf([0, 100], [100, 200]).mostAtOnce).toBe(1);
});

it('copes with calls that took no time', () => {
  expect(axisOf([5, 5]).bars).toEqual([{ offset: 0, width: 0 }]);
});
