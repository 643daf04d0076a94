import { describe, expect, it } from 'vitest';
import { TRANSLATIONS } from '.';
import { en } from './en';

function flatten(strings: unknown, path = ''): [key: string, text: string][] {
  if (typeof strings === 'string') return [[path, strings]];
  return Object.entries(strings as object).flatMap(([key, value]) => flatten(value, path ? `${path}.${key}` : key));
}

/** Placeholders with their formats, and tags. */
const slots = (text: string) => [...new Set(text.match(/\{\{.*?\}\}|<\/?\w+\/?>/g))].sort();

const english = new Map(flatten(en));

describe.each(Object.entries(TRANSLATIONS))('%s', async (code, { strings: load }) => {
  const strings = flatten(await load());
  const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;

  it('has every key of the English in each of its plural forms, and no other', () => {
    const wanted = [...english.keys()]
      .filter((key) => !key.endsWith('_one'))
      .flatMap((key) => (key.endsWith('_other') ? forms.map((form) => key.replace(/other$/, form)) : key));
    expect(strings.map(([key]) => key).sort()).toEqual(wanted.sort());
  });

  it('fills in what the English fills in', () => {
    const wrong = strings.filter(([key, text]) => {
      // A singular may say its number or leave it out, whichever the English does.
      const models = [key, key.replace(/_(one|many)$/, '_other')].flatMap((model) => english.get(model) ?? []);
      return !text.trim() || !models.some((model) => slots(model).join() === slots(text).join());
    });
    expect(wrong).toEqual([]);
  });
});

const allOf = (code: keyof typeof TRANSLATIONS) =>
  Promise.all([TRANSLATIONS[code].strings(), TRANSLATIONS[code].backend()]).then(flatten);

it('puts no Korean particle whose form depends on the name before it', async () => {
  const particle = /\}[”’]?(은|는|이|가|을|를|과|와|으로|로|이라|라|이나|나|이에요|예요)(?![가-힣])/;
  expect((await allOf('ko')).filter(([, text]) => particle.test(text))).toEqual([]);
});

it('keeps French punctuation on the line of its word', async () => {
  expect((await allOf('fr')).filter(([, text]) => /« | [»:;!?]/.test(text))).toEqual([]);
});
