// A browser cannot tell where a file is on disk, so it sends the bytes.

import { Failure } from './failure';
import type { Upload } from './types';

export const EXTENSIONS = ['txt', 'md', 'toml', 'json', 'py', 'reachy', 'zip'];
const MOST_BYTES = 25_000_000;

export interface PickedFile {
  /** With the folders that were chosen. */
  path: string;
  file: File;
}

export const pickedFrom = (files: Iterable<File>): PickedFile[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Call it during the drop event, after which the browser empties `items`. */
export async function droppedFrom({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? filesIn(entry) : pickedFrom(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    if (!isWanted(path)) return [];
    return [{ path, file: await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  for (;;) {
    // Each call gives only the next hundred or so.
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith('.')).map(filesIn))));
  }
}

/** Hidden folders, such as `.venv`, hold no profiles and would use up the limit. */
function isWanted(path: string) {
  return !path.includes('/.') && EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

export async function toUploads(picked: PickedFile[]): Promise<Upload[]> {
  const wanted = picked.filter(({ path }) => isWanted(path));
  if (wanted.length === 0) throw Failure.ofLink('nothingToUpload');
  if (wanted.reduce((bytes, { file }) => bytes + file.size, 0) > MOST_BYTES) throw Failure.ofLink('uploadTooLarge');
  return Promise.all(wanted.map(async ({ path, file }) => ({ path, base64: await base64Of(file) })));
}

function base64Of(file: File) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(Failure.ofLink('uploadUnreadable', `${file.name}: ${reader.error?.message ?? ''}`));
    reader.readAsDataURL(file);
  });
}
