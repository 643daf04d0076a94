import { t } from 'i18next';
import type { Code, Problem } from './types';

/** What can go wrong between the page and the backend, where the backend cannot word it. */
const LINK_CODES = [
  'disconnected',
  'unauthorized',
  'unexpected',
  'nothingToUpload',
  'uploadTooLarge',
  'uploadUnreadable',
] as const;
type LinkCode = (typeof LINK_CODES)[number];

export const isLinkCode = (code: string): code is LinkCode => LINK_CODES.some((known) => known === code);

/** `wordsOf` gives its message and advice in the person's language. */
export type AnyProblem = Omit<Problem, 'code'> & { code: Code | LinkCode };

/** A problem that can be thrown. Every backend call rejects with one. */
export class Failure extends Error implements AnyProblem {
  readonly code: AnyProblem['code'];
  readonly subjects: string[];
  readonly advice: string;
  readonly detail: string | null;

  constructor(problem: AnyProblem) {
    super(problem.message);
    this.code = problem.code;
    this.subjects = problem.subjects;
    this.advice = problem.advice;
    this.detail = problem.detail;
  }

  static ofLink(code: LinkCode, detail: string | null = null): Failure {
    return new Failure({
      code,
      subjects: [],
      message: t(`link.${code}.message`),
      advice: t(`link.${code}.advice`),
      detail,
    });
  }

  static from(thrown: unknown): Failure {
    if (thrown instanceof Failure) return thrown;
    return isProblem(thrown) ? new Failure(thrown) : Failure.ofLink('unexpected', String(thrown));
  }
}

function isProblem(value: unknown): value is Problem {
  return typeof value === 'object' && value !== null && 'code' in value && 'advice' in value;
}
