// The built-in model: whether it is in use, and getting it onto this computer.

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

export const usesBuiltIn = (status: Status | undefined) => status?.model?.provider === 'builtIn';

export const useUsesBuiltIn = () => usesBuiltIn(useBackend('status').data);

/** No notice comes when the folder is copied in by hand, so each screen looks again. */
export const useBuiltIn = () => useQuery({ ...backendQuery('builtIn'), staleTime: 0, refetchOnWindowFocus: true });

export const isReady = ({ isComplete, stage }: BuiltInView) => isComplete && stage === null;

export const fractionHere = ({ bytes, bytesHere }: BuiltInView) => bytesHere / bytes;

/** True from the click until the backend's view shows the download. */
export const useStarting = create<boolean>(() => false);

/** Also resumes, and checks and repairs what is here. */
export async function download() {
  if (useStarting.getState()) return;
  useStarting.setState(true);
  await attempt(start());
  useStarting.setState(false);
}

async function start() {
  try {
    queryClient.setQueryData(backendQuery('builtIn').queryKey, await call('downloadModels'));
  } catch (thrown) {
    // Another window got there first.
    if (Failure.from(thrown).code !== 'downloadBusy') throw thrown;
  } finally {
    void refresh('builtIn');
  }
}

export function pause() {
  void attempt(call('pauseDownload'));
}

/** Where the download stands, in a few words. */
export function downloadState({ stage, problem, bytes, bytesHere, isComplete }: BuiltInView): string {
  const sizes = { here: megabytes(bytesHere), size: megabytes(bytes) };
  if (stage) return t(`builtIn.state.${stage}`, sizes);
  if (isComplete) return t('builtIn.state.ready', sizes);
  if (bytesHere === 0) return t('builtIn.state.absent', sizes);
  return t(problem ? 'builtIn.state.stopped' : 'builtIn.state.paused', sizes);
}
