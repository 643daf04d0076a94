// Files of the person's own choosing. The desktop window has dialogs and paths; a browser downloads and uploads.

import { open, save } from '@tauri-apps/plugin-dialog';
import { call, isDesktop } from './backend';
import { authorizedFetch } from './browser';
import { Failure } from './failure';

const BACKUP_EXTENSION = 'reachy-backup';
/** A download that is still starting needs its address. */
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Swedish dates are written as ISO's are, and unlike `toISOString` they are local. */
const today = () => new Date().toLocaleDateString('sv');

/** Resolves to the file's name or path, or null if the person cancels. */
async function keep(name: string, method: 'backUp' | 'saveDiagnostics', fetchIt: () => Promise<Blob>) {
  try {
    if (!isDesktop) return download(name, await fetchIt());
    const path = await save({ defaultPath: name });
    if (path !== null) await call(method, { path });
    return path;
  } catch (thrown) {
    throw Failure.from(thrown);
  }
}

function download(name: string, content: Blob) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MS);
  return name;
}

export function saveBackup() {
  return keep(`reachy-panel-${today()}.${BACKUP_EXTENSION}`, 'backUp', async () =>
    (await authorizedFetch('/backup')).blob(),
  );
}

export function saveDiagnostics() {
  return keep(
    `reachy-panel-diagnostics-${today()}.json`,
    'saveDiagnostics',
    async () => new Blob([await call('diagnostics')], { type: 'application/json' }),
  );
}

/** Resolves to a path that the backend can read, or null if the person cancels. */
export async function chooseBackup(): Promise<string | null> {
  try {
    if (isDesktop) return await open({ filters: [{ name: 'Reachy Panel', extensions: [BACKUP_EXTENSION] }] });
    const body = await chooseUpload();
    return body ? ((await (await authorizedFetch('/backup', { method: 'POST', body })).json()) as string) : null;
  } catch (thrown) {
    throw Failure.from(thrown);
  }
}

function chooseUpload() {
  return new Promise<File | undefined>((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: `.${BACKUP_EXTENSION}` });
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}
