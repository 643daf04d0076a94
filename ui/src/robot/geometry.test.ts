import { expect, it } from 'vitest';
import type { Pose } from '@/api/types';
import { panel, projection, UPRIGHT, type Vector } from './geometry';

const NOSE: Vector = [30, 0, 0];
const CROWN: Vector = [0, 0, 30];

it.each<[keyof Pose, Vector, number[]]>([
  ['yaw', NOSE, [1, 0]],
  ['pitch', NOSE, [0, 1]],
  ['roll', CROWN, [-1, 1]],
  ['y', NOSE, [1, 0]],
  ['z', NOSE, [0, -1]],
])('draws a positive %s as the person facing the robot sees it', (axis, point, rightAndDown) => {
  const before = projection(UPRIGHT)(point);
  const after = projection({ ...UPRIGHT, [axis]: 0.3 })(point);
  expect([Math.sign(after[0] - before[0]), Math.sign(after[1] - before[1])]).toEqual(rightAndDown);
});

it('shows the back of the head in place of the face once it has turned away', () => {
  const away = projection({ ...UPRIGHT, yaw: 2.7 });
  expect([panel(away, 0, 30).display, panel(away, Math.PI, 30).display]).toEqual(['none', undefined]);
});
