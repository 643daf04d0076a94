// An import, from choosing to its result. Adding a Space can take minutes, so it outlives the screen.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import type { Imported, ImportPreview } from '@/api/types';
import { type PickedFile, toUploads } from '@/api/uploads';
import { flushDrafts } from './drafts';

type Step =
  | { type: 'choosing'; isReading?: boolean; failure?: Failure }
  | { type: 'previewing'; preview: ImportPreview; isFirstOfSeveral?: boolean }
  | { type: 'imported'; imported: Imported };

export const useArrival = create<{ step: Step | null }>(() => ({ step: null }));

/** Where focus returns after the last dialog. */
export const opener: { current: HTMLElement | null } = { current: null };

export function showStep(step: Step) {
  if (!useArrival.getState().step) opener.current = document.activeElement as HTMLElement | null;
  useArrival.setState({ step });
}

export const closeImport = () => useArrival.setState({ step: null });

async function read(ask: () => Promise<ImportPreview>, isFirstOfSeveral = false) {
  const reading: Step = { type: 'choosing', isReading: true };
  showStep(reading);
  const next = await flushDrafts()
    .then(ask)
    .then(
      (preview): Step => ({ type: 'previewing', preview, isFirstOfSeveral }),
      (thrown: unknown): Step => ({ type: 'choosing', failure: Failure.from(thrown) }),
    );
  if (useArrival.getState().step === reading) showStep(next);
}

export function readPaths([path, ...others]: string[]) {
  if (path) void read(() => call('previewImport', { path }), others.length > 0);
}

export function readFiles(picked: PickedFile[] | Promise<PickedFile[]>) {
  void read(async () => call('previewUpload', { files: await toUploads(await picked) }));
}
