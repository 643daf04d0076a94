import { Failure } from './failure';
import { lines } from './lines';
import type { DropWatcher, Transport } from './transport';
import type { Notice, Response as Answer } from './types';
import { droppedFrom } from './uploads';

const TOKEN_KEY = 'token';
const RECONNECT_MS = 1500;
/** Browsers refuse larger bodies on requests that outlive the page. */
const KEEPALIVE_BYTES = 32_000;

export function browserTransport(): Transport {
  takeToken();
  // Opening a fresh link to the same address changes only the fragment.
  addEventListener('hashchange', takeToken);

  return {
    async send(request) {
      const body = new Blob([JSON.stringify(request)], { type: 'application/json' });
      const keepalive = closing && body.size < KEEPALIVE_BYTES;
      const response = await authorizedFetch('/api', { method: 'POST', body, keepalive });
      return (await response.json()) as Answer;
    },

    async watch(watcher) {
      for (;;) {
        try {
          const { body } = await authorizedFetch('/notices');
          watcher.connected();
          if (body) for await (const line of lines(body)) watcher.notice(JSON.parse(line) as Notice);
          watcher.lost(Failure.ofLink('disconnected'));
        } catch (thrown) {
          watcher.lost(thrown instanceof Failure ? thrown : Failure.ofLink('disconnected', String(thrown)));
        }
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      }
    },

    watchDrops,

    beforeClose(finish) {
      addEventListener('pagehide', () => {
        closing = true;
        void finish();
      });
    },
  };
}

let closing = false;

function watchDrops(watcher: DropWatcher) {
  const watching = new AbortController();
  // Entering a child comes before leaving its parent.
  let depth = 0;

  function follow(event: DragEvent) {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser opens the file, or the editor under the pointer pastes it.
    event.preventDefault();
    event.stopPropagation();
    if (type === 'dragover') return;
    depth = type === 'drop' ? 0 : Math.max(0, depth + (type === 'dragenter' ? 1 : -1));
    watcher.hover(depth > 0);
    if (type === 'drop') watcher.files(droppedFrom(dataTransfer));
  }

  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, follow, { capture: true, signal: watching.signal });
  }
  return () => watching.abort();
}

/** Moves the token out of the address, where history and screenshots would keep it. */
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  sessionStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname);
}

export async function authorizedFetch(path: string, init?: RequestInit): Promise<Response> {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem(TOKEN_KEY) ?? ''}` };
  const response = await fetch(path, { ...init, headers }).catch((thrown: unknown) => {
    throw Failure.ofLink('disconnected', String(thrown));
  });
  if (response.ok) return response;
  if (response.status === 401 || response.status === 403) throw Failure.ofLink('unauthorized');
  throw Failure.from(await response.json().catch(() => `HTTP ${response.status}`));
}
