import type { Failure } from './failure';
import type { Notice, Request, Response } from './types';
import type { PickedFile } from './uploads';

export interface Watcher {
  /** Notices flow from now on. Any from before are lost. */
  connected(): void;
  notice(notice: Notice): void;
  lost(why: Failure): void;
}

export interface DropWatcher {
  hover(isOver: boolean): void;
  /** In the desktop window. */
  paths(paths: string[]): void;
  /** In a browser. */
  files(files: Promise<PickedFile[]>): void;
}

/** What differs between the desktop window and a browser tab. */
export interface Transport {
  send(request: Request): Promise<Response>;
  watch(watcher: Watcher): Promise<void>;
  /** Runs `finish` when the window is about to close. */
  beforeClose(finish: () => Promise<unknown>): void;
  /** Asks for a folder, and gives its path. A browser cannot. */
  pickFolder?: () => Promise<string | null>;
  pickFile?: () => Promise<string | null>;
  /** Follows files dragged onto the window, until the returned function is called. */
  watchDrops: (watcher: DropWatcher) => () => void;
}
