// The backend speaks English, to models and the command line too. Its words are translated as they are shown,
// so that stored conversations follow the language as well.

import i18next, { t } from 'i18next';
import { type AnyProblem, isLinkCode } from '@/api/failure';
import type { BackendWords } from './shape';

const HOLE = /\{(\d)\}/g;

interface Dictionary {
  problems: Partial<BackendWords['problems']>;
  featured: Map<string, BackendWords['featured'][string]>;
  names: Map<string, string>;
  phrases: Map<string, string>;
  patterns: [english: RegExp, translation: string][];
}

const dictionaries = new Map<string, Dictionary>();

const current = () => dictionaries.get(i18next.language);

/** In one pass, so that braces in a subject stay text. */
const fill = (template: string, subjects: string[]) =>
  template.replace(HOLE, (_, index: string) => subjects[Number(index)] ?? '');

function patternOf(english: string): RegExp {
  const escaped = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  return new RegExp(`^${escaped.replace(HOLE, '(.*?)')}$`);
}

export function addBackendWords(language: string, { problems, featured, names, phrases }: BackendWords) {
  const entries = Object.entries(phrases);
  dictionaries.set(language, {
    problems,
    featured: new Map(Object.entries(featured)),
    names: new Map(Object.entries(names)),
    phrases: new Map(entries),
    patterns: entries.filter(([english]) => english.includes('{0}')).map(([from, to]) => [patternOf(from), to]),
  });
}

/** A text from the backend: translated if it is one of ours, and otherwise as it came. */
export function phrase(text: string): string {
  const dictionary = current();
  const whole = dictionary?.phrases.get(text);
  if (whole) return whole;
  for (const [english, translation] of dictionary?.patterns ?? []) {
    const match = english.exec(text);
    if (match) return fill(translation, match.slice(1));
  }
  return text;
}

export const translatedName = (identifier: string) => current()?.names.get(identifier);

export const translatedCard = (slug: string) => current()?.featured.get(slug);

export const sourceTitle = ({ name, title }: { name: string; title: string }) =>
  translatedCard(name)?.title ?? phrase(title);

/** What went wrong and what to do. */
export function wordsOf({ code, subjects, message, advice }: AnyProblem): { message: string; advice: string } {
  if (isLinkCode(code)) return { message: t(`link.${code}.message`), advice: t(`link.${code}.advice`) };
  const wording = current()?.problems[code];
  if (!wording) return { message, advice };
  const names = subjects.map(phrase);
  return { message: fill(wording[0], names), advice: fill(wording[1], names) };
}

/** For a place with room for only one line. */
export function inOneLine(problem: AnyProblem): string {
  const { message, advice } = wordsOf(problem);
  return `${message} ${advice}`;
}
