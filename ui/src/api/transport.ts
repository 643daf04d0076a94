import type { Failure } from './failure';
import type { Notice, Request, Response } from './types';

export interface Watcher {
  /** Notices flow from now on. Any from before are lost. */
  connected(): void;
  notice(notice: Notice): void;
  lost(why: Failure): void;
}

/** What differs between the desktop window and a browser tab. */
export interface Transport {
  send(request: Request): Promise<Response>;
  watch(watcher: Watcher): Promise<void>;
  /** Runs `finish` when the window is about to close. */
  beforeClose(finish: () => Promise<unknown>): void;
  /** Asks for a folder, and gives its path. A browser cannot. */
  pickFolder?: () => Promise<string | null>;
}
