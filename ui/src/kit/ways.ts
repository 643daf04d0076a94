// Where a problem is mended. The kit knows no screens, so the app hands it the map.

import type { AnyProblem } from '@/api/failure';

export interface Way {
  label: string;
  go: () => void;
}

type Finder = (code: AnyProblem['code']) => Way[];

let finder: Finder = () => [];

export function provideWays(provided: Finder) {
  finder = provided;
}

export const waysFor: Finder = (code) => finder(code);
