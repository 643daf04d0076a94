// Projects the robot onto the page as the person facing it sees it: its left is the page's right.

import type { Pose } from '@/api/types';

/** Forward, to the robot's left, and up, in the drawing's units. */
export type Vector = [number, number, number];
type Point = [number, number];

/** Shown for the instant before the first report. */
export const UPRIGHT: Pose = { x: 0, y: 0, z: 0, roll: 0, pitch: 0, yaw: 0, bodyYaw: 0, antennas: [0, 0] };

const UNITS_PER_METRE = 760;
/** Where the middle of the head is at rest. */
const CENTRE: Point = [120, 108];
/** How much larger the head looks for each metre that it comes forward. */
const NEARNESS = 3;

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Takes a point of the head to the page. The third number is how far it is towards the viewer. */
export function projection({ x, y, z, roll, pitch, yaw }: Pose) {
  const scale = 1 + x * NEARNESS;
  return ([forward, left, up]: Vector): Vector => {
    [left, up] = rotate(left, up, roll);
    [up, forward] = rotate(up, forward, pitch);
    [forward, left] = rotate(forward, left, yaw);
    return [CENTRE[0] + y * UNITS_PER_METRE + left * scale, CENTRE[1] - z * UNITS_PER_METRE - up * scale, forward];
  };
}

export type Projection = ReturnType<typeof projection>;

function rotate(a: number, b: number, angle: number): Point {
  return [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
}

/** Attributes that lay flat artwork on the head, `distance` from its middle and `bearing` radians left of the face. */
export function panel(project: Projection, bearing: number, distance: number) {
  const at = (across: number, down: number) => project([...rotate(distance, across, bearing), -down]);
  const [origin, across, down] = [at(0, 0), at(1, 0), at(0, 1)];
  const matrix = [across[0] - origin[0], across[1] - origin[1], down[0] - origin[0], down[1] - origin[1]];
  return {
    transform: `matrix(${[...matrix, origin[0], origin[1]].map((number) => number.toFixed(3)).join(' ')})`,
    display: origin[2] > 0.03 * distance ? undefined : 'none',
  };
}

/** The path around some points of the head: their convex hull on the page. */
export function outline(project: Projection, points: Vector[]): string {
  const sorted = points.map(project).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const hull = [...halfHull(sorted), ...halfHull(sorted.reverse())];
  return `M${hull.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

function halfHull(sorted: Vector[]): Vector[] {
  const kept: Vector[] = [];
  for (const point of sorted) {
    while (isDent(kept.at(-2), kept.at(-1), point)) kept.pop();
    kept.push(point);
  }
  return kept.slice(0, -1);
}

function isDent(a: Vector | undefined, b: Vector | undefined, c: Vector) {
  return a && b && (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) <= 1e-6;
}
