const BREAKABLE = /(?<=«) | (?=[»:;!?%])/g;

/** Makes the spaces beside French punctuation unbreakable, so that the files need no invisible characters. */
export function typeset<T>(strings: T): T {
  return JSON.parse(JSON.stringify(strings).replace(BREAKABLE, '\u00a0')) as T;
}
