import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Failure } from '@/api/failure';
import type { Code } from '@/api/types';
import { Autosave, type TextFile, TYPING_PAUSE_MS } from './autosave';

const WRITE_MS = 50;
const failure = (code: Code) => new Failure({ code, subjects: [], message: code, advice: '', detail: null });

class SlowFile implements TextFile {
  text = 'start';
  writes: string[] = [];
  readOnly = false;

  read = () => Promise.resolve(this.text);

  async write(base: string, text: string) {
    await new Promise((resolve) => setTimeout(resolve, WRITE_MS));
    if (this.readOnly) throw failure('fileUnwritable');
    if (base !== this.text) throw failure('editConflict');
    this.text = text;
    this.writes.push(text);
  }
}

let file: SlowFile;
let autosave: Autosave;
const settle = () => vi.runAllTimersAsync();
const saved = (text: string) => ({ text, status: { state: 'saved' } });

function editElsewhere(text: string) {
  file.text = text;
  autosave.receive(text);
}

beforeEach(() => {
  vi.useFakeTimers();
  file = new SlowFile();
  autosave = new Autosave(file, file.text);
});
afterEach(() => vi.useRealTimers());

it('writes once for a burst of typing', async () => {
  for (const text of ['a', 'ab', 'abc']) autosave.edit(text);
  await settle();
  expect(file.writes).toEqual(['abc']);
  expect(autosave.draft).toEqual(saved('abc'));
});

it('saves what is typed during a write after it, and takes no echo for a conflict', async () => {
  autosave.edit('a');
  await vi.advanceTimersByTimeAsync(TYPING_PAUSE_MS + 1);
  autosave.edit('ab');
  autosave.receive('a');
  void autosave.flush();
  await settle();
  expect(file.writes).toEqual(['a', 'ab']);
  expect(autosave.draft).toEqual(saved('ab'));
});

it('follows an outside edit when nothing is unsaved', () => {
  editElsewhere('theirs');
  expect(autosave.draft).toEqual(saved('theirs'));
});

it('holds both versions when an outside edit meets unsaved text, however much more is typed', async () => {
  autosave.edit('mine');
  editElsewhere('theirs');
  autosave.edit('mine, longer');
  await settle();
  expect(file.text).toBe('theirs');
  expect(autosave.draft).toEqual({ text: 'mine, longer', status: { state: 'conflict', theirs: 'theirs' } });
});

it('finds a conflict that it was never told of', async () => {
  autosave.edit('mine');
  file.text = 'theirs';
  await settle();
  expect(autosave.draft.status).toEqual({ state: 'conflict', theirs: 'theirs' });
});

it('sees no conflict when both sides wrote the same', async () => {
  autosave.edit('same');
  file.text = 'same';
  await settle();
  expect(autosave.draft).toEqual(saved('same'));
});

it.each([
  ['keepMine', 'mine'],
  ['takeTheirs', 'theirs again'],
] as const)('%s settles on %s', async (choice, text) => {
  autosave.edit('mine');
  editElsewhere('theirs');
  editElsewhere('theirs again');
  autosave[choice]();
  await settle();
  expect(file.text).toBe(text);
  expect(autosave.draft).toEqual(saved(text));
});

it('keeps the text when a write fails, and saves it on the next try', async () => {
  file.readOnly = true;
  autosave.edit('mine');
  await settle();
  autosave.receive('start');
  expect(autosave.draft).toMatchObject({ text: 'mine', status: { state: 'failed' } });

  file.readOnly = false;
  void autosave.flush();
  await settle();
  expect(autosave.draft).toEqual(saved('mine'));
});
