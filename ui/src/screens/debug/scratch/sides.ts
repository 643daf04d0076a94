import { create } from 'zustand';
import type { ModelChoice } from '@/api/types';
import { goToDebug } from '@/app/navigation';
import { BUILT_IN } from '@/model/builtIn';

export type ModelKind = 'inUse' | 'builtIn' | 'saved' | 'other';

export interface Side {
  /** Null is the active one. */
  profile: string | null;
  kind: ModelKind;
  /** For `other`. */
  name: string;
}

interface Pad {
  say: string;
  first: Side;
  second: Side;
}

const PLAIN: Side = { profile: null, kind: 'inUse', name: '' };

/** Outlives the tab, so that a profile can be edited between two tries. */
export const usePad = create<Pad>(() => ({ say: '', first: PLAIN, second: PLAIN }));

/** The saved model, if it is on a service. */
export const serviceOf = (saved: ModelChoice | null | undefined) =>
  saved && saved.provider !== 'builtIn' ? saved : null;

/** A choice that needs a service falls back once there is none. */
export const kindOf = ({ kind }: Side, service: ModelChoice | null) => (service || kind === 'builtIn' ? kind : 'inUse');

/** Null is the one in use. */
export function modelOf(side: Side, service: ModelChoice | null): ModelChoice | null {
  // A context size describes one model, so it does not carry over to another.
  const other = service && { ...service, name: side.name.trim(), contextTokens: undefined };
  return { inUse: null, builtIn: BUILT_IN, saved: service, other }[kindOf(side, service)];
}

export function tryInPad(say: string, profile: string) {
  usePad.setState(({ first, second }) => ({ say, first: { ...first, profile }, second: { ...second, profile } }));
  goToDebug('scratch');
}
