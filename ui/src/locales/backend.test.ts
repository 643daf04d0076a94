import i18next from 'i18next';
import { describe, expect, it } from 'vitest';
import { Failure } from '@/api/failure';
import { loadLocale, type Locale, TRANSLATIONS } from '.';
import { phrase, wordsOf } from './backend';

const sources = import.meta.glob<string>(
  ['../../../src-tauri/crates/*/src/**/*.rs', '../../../profiles/**/*.{txt,json}'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
const backendText = Object.values(sources).join('\n');

const holes = (text: string) => [...new Set(text.match(/\{\d\}/g))].sort();

const table = sources['../../../src-tauri/crates/protocol/src/wording.rs'] ?? '';
const holesByCode = Object.fromEntries(
  [...table.matchAll(/^ +(\w)(\w+) => \("(.*)", "(.*)"\),$/gm)].map(([, first = '', rest = '', ...wording]) => [
    first.toLowerCase() + rest,
    wording.map(holes),
  ]),
);

describe.each(Object.entries(TRANSLATIONS))('%s', async (_, translation) => {
  const { problems, phrases, names, featured } = (await translation.backend()).backend;

  it('words every problem, with the subjects that the English names', () => {
    const own = Object.entries(problems).map(([code, wording]) => [code, wording.map(holes)]);
    expect(Object.fromEntries(own)).toEqual(holesByCode);
  });

  it('translates only phrases that the backend still says, and keeps their holes', () => {
    const stale = Object.entries(phrases).filter(([english, translated]) => {
      const isSaid = english.split(/\{\d\}/).every((piece) => backendText.includes(piece));
      // A hole at the end may stand for a remainder that the translation sums up.
      return !isSaid || holes(english.replace(/\.\{0\}$/, '')).join() !== holes(translated).join();
    });
    expect(stale).toEqual([]);
  });

  it('has a card for each featured Space', () => {
    const listed = sources['../../../src-tauri/crates/spaces/src/hub/featured.rs']?.match(/(?<=slug: ").*(?=")/g);
    expect(Object.keys(featured)).toEqual(listed);
  });

  it('has the phrases and names of the other languages', async () => {
    for (const other of Object.values(TRANSLATIONS)) {
      const { backend } = await other.backend();
      expect(Object.keys(phrases).sort()).toEqual(Object.keys(backend.phrases).sort());
      expect(Object.keys(names).sort()).toEqual(Object.keys(backend.names).sort());
    }
  });
});

async function speak(locale: Locale) {
  await loadLocale(locale);
  await i18next.changeLanguage(locale);
}

it('words one problem in whichever language is current, causes included', async () => {
  const subjects = ['{1} $&', '{town} in step 2 is neither an input nor a step that runs before it'];
  const problem = new Failure({ code: 'recipeInvalid', subjects, message: 'Cause.', advice: 'Remedy.', detail: null });
  await speak('ko');
  expect(wordsOf(problem).message).toBe(
    '“{1} $&” 묶음 도구는 작동할 수 없어요: 2단계의 {town} 부분은 입력값도 앞선 단계도 아니에요.',
  );
  await speak('en');
  expect(wordsOf(problem)).toEqual({ message: 'Cause.', advice: 'Remedy.' });
});

it('leaves a stranger’s text as it came', async () => {
  await speak('fr');
  expect(['Do a dance.', 'Do a dance on Mars.', 'constructor'].map(phrase)).toEqual([
    'Fait une danse.',
    'Do a dance on Mars.',
    'constructor',
  ]);
});
