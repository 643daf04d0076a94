// What a translation must hold: the keys of the English, with its own language's plural forms.

import type { Code } from '@/api/types';
import type { en } from './en';

type English = typeof en;

type Keys<Key, Forms extends string> = Key extends `${string}_one`
  ? never
  : Key extends `${infer Stem}_other`
    ? `${Stem}_${Forms}`
    : Key;

type Translation<T, Forms extends string> = T extends string
  ? string
  : T extends readonly unknown[]
    ? { [Index in keyof T]: string }
    : { [Key in keyof T as Keys<Key, Forms>]: Translation<T[Key], Forms> };

export type Korean<Part extends keyof English> = Translation<English[Part], 'other'>;

/** `one` is also for zero, and `many` is for whole millions: « 1 000 000 d’outils ». */
export type French<Part extends keyof English> = Translation<English[Part], 'one' | 'many' | 'other'>;

/** A whole language. */
export type Strings = Record<keyof English, object>;

/** The table in `protocol/src/wording.rs`. `{0}`, `{1}`… are the problem's subjects. */
export type Problems = Record<Code, [message: string, advice: string]>;

/** What the backend says in English, in another language. */
export interface BackendWords {
  problems: Problems;
  /** By their English, in which `{0}`, `{1}`… stand for any text. */
  phrases: Record<string, string>;
  /** Of tools and their arguments, by identifier. */
  names: Record<string, string>;
  /** The cards of the featured Spaces, by slug. They stand in for whatever the Hub says. */
  featured: Record<string, { title: string; description: string }>;
}
