import { createStore, type StoreApi } from 'zustand';
import { Failure } from '@/api/failure';

export type SaveStatus =
  { state: 'saved' | 'saving' } | { state: 'conflict'; theirs: string } | { state: 'failed'; failure: Failure };

export interface Draft {
  text: string;
  status: SaveStatus;
}

export interface TextFile {
  read(): Promise<string>;
  /** Fails with `editConflict` unless the file still reads as `base`. */
  write(base: string, text: string): Promise<unknown>;
}

export const TYPING_PAUSE_MS = 500;

/** Keeps a text being edited and its file in step, without either overwriting the other unseen. */
export class Autosave {
  readonly store: StoreApi<Draft>;
  /** The file's text as last seen, which the draft is an edit of. */
  private base: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> | null = null;

  constructor(
    private readonly file: TextFile,
    text: string,
  ) {
    this.base = text;
    this.store = createStore<Draft>(() => ({ text, status: { state: 'saved' } }));
  }

  get draft(): Draft {
    return this.store.getState();
  }

  edit(text: string) {
    if (this.draft.status.state === 'conflict') {
      this.store.setState({ text });
      return;
    }
    this.store.setState({ text, status: { state: 'saving' } });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), TYPING_PAUSE_MS);
  }

  /** Tells it what the file says now. */
  receive(onDisk: string) {
    // During a write this may be the write's own echo. A real clash fails the write.
    if (!this.writing) this.reconcile(onDisk);
  }

  /** Saves now. Resolves when the draft is saved, or cannot be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    const { state } = this.draft.status;
    if (state === 'saving' || state === 'failed') {
      this.writing ??= this.writeUntilSaved().finally(() => (this.writing = null));
    }
    return this.writing ?? Promise.resolve();
  }

  keepMine() {
    const { status } = this.draft;
    if (status.state !== 'conflict') return;
    this.base = status.theirs;
    this.store.setState({ status: { state: 'saving' } });
    void this.flush();
  }

  takeTheirs() {
    const { status } = this.draft;
    if (status.state === 'conflict') this.adopt(status.theirs);
  }

  private reconcile(onDisk: string) {
    const { text, status } = this.draft;
    const untouched = text === this.base && status.state !== 'conflict';
    if (untouched || text === onDisk) this.adopt(onDisk);
    else if (onDisk !== this.base || status.state === 'conflict') {
      this.store.setState({ status: { state: 'conflict', theirs: onDisk } });
    }
  }

  private adopt(text: string) {
    this.base = text;
    this.store.setState({ text, status: { state: 'saved' } });
  }

  private async writeUntilSaved() {
    this.store.setState({ status: { state: 'saving' } });
    try {
      for (let { text } = this.draft; text !== this.base; { text } = this.draft) {
        await this.file.write(this.base, text);
        this.base = text;
      }
      this.store.setState({ status: { state: 'saved' } });
    } catch (thrown) {
      const failure = Failure.from(thrown);
      const theirs = failure.code === 'editConflict' ? await this.file.read().catch(() => null) : null;
      if (theirs === this.draft.text) this.adopt(theirs);
      else
        this.store.setState({ status: theirs === null ? { state: 'failed', failure } : { state: 'conflict', theirs } });
    }
  }
}
