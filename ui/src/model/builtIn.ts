// The built-in model: whether it is in use, and getting it and the speech files onto this computer.

import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { backendQuery, queryClient, refresh, useBackend } from '@/api/queries';
import type { BuiltInView, ModelChoice, Status } from '@/api/types';
import { megabytes } from '@/kit/format';
import { attempt } from '@/kit/toasts';

export const BUILT_IN: ModelChoice = { provider: 'builtIn', endpoint: '', name: 'builtin' };

/** A model's name within a sentence. */
export const modelName = (name: string) => (name === BUILT_IN.name ? t('fixing.builtInModel') : name);

export const usesBuiltIn = (status: Status | undefined) => status?.model?.provider === 'builtIn';

export const useUsesBuiltIn = () => usesBuiltIn(useBackend('status').data);

export const PACKS = {
  builtIn: { view: 'builtIn', download: 'downloadModels', remove: 'removeModels' },
  speech: { view: 'speechModels', download: 'downloadSpeech', remove: 'removeSpeech' },
} as const;

/** Files that are downloaded and removed together. */
export type Pack = keyof typeof PACKS;

const packQuery = (pack: Pack) => backendQuery(PACKS[pack].view);

export const refreshPack = (pack: Pack) => refresh(PACKS[pack].view);

/** No notice comes when the folder is copied in by hand, so each screen looks again. */
export const usePack = (pack: Pack) => useQuery({ ...packQuery(pack), staleTime: 0, refetchOnWindowFocus: true });

export const useBuiltIn = () => usePack('builtIn');

export const isReady = ({ isComplete, stage }: BuiltInView) => isComplete && stage === null;

export const fractionHere = ({ bytes, bytesHere }: BuiltInView) => bytesHere / bytes;

/** The pack, from the click until the backend's view shows its download. */
export const useStarting = create<Pack | null>(() => null);

/** Also resumes, and checks and repairs what is here. */
export async function download(pack: Pack = 'builtIn') {
  if (useStarting.getState()) return;
  useStarting.setState(pack, true);
  await attempt(start(pack));
  useStarting.setState(null, true);
}

async function start(pack: Pack) {
  try {
    queryClient.setQueryData(packQuery(pack).queryKey, await call(PACKS[pack].download));
  } catch (thrown) {
    // It is no failure if another window got there first, but it is if the other pack is in the way.
    if (Failure.from(thrown).code !== 'downloadBusy' || !(await call(PACKS[pack].view)).stage) throw thrown;
  } finally {
    void refreshPack(pack);
  }
}

export function pause() {
  void attempt(call('pauseDownload'));
}

/** Where the download stands, in a few words. */
export function downloadState(
  { stage, problem, bytes, bytesHere, isComplete }: BuiltInView,
  pack: Pack = 'builtIn',
): string {
  const sizes = { here: megabytes(bytesHere), size: megabytes(bytes) };
  if (stage) return t(`builtIn.state.${stage}`, sizes);
  if (isComplete) return t(`${pack}.state.ready`);
  if (bytesHere === 0) return t(`${pack}.state.absent`, sizes);
  return t(problem ? 'builtIn.state.stopped' : 'builtIn.state.paused', sizes);
}
