import { create } from 'zustand';
import { call } from '@/api/backend';
import type { BackupRestored, Grant } from '@/api/types';
import { finishRemovals } from '@/removal/pending';

/** The latest restore. It outlasts a change of screen, since the person looks around before deciding to undo. */
export const useRestored = create<{ latest: BackupRestored | null }>(() => ({ latest: null }));

export async function restore(path: string, agreed: Grant[]) {
  await finishRemovals();
  useRestored.setState({ latest: await call('restore', { path, agreed }) });
}

/** All that the earlier state allowed was this computer's own, so nothing is asked again. */
export async function undoRestore({ previous: path }: BackupRestored) {
  await restore(path, (await call('previewRestore', { path })).grants);
  useRestored.setState({ latest: null });
}
