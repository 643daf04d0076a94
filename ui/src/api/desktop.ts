import { Channel, invoke } from '@tauri-apps/api/core';
import { getCurrentWebview } from '@tauri-apps/api/webview';
import { getCurrentWindow } from '@tauri-apps/api/window';
import { open } from '@tauri-apps/plugin-dialog';
import type { Transport } from './transport';
import type { Notice } from './types';

/** A stuck save must not keep the window open. */
const CLOSE_PATIENCE_MS = 2000;

export function desktopTransport(): Transport {
  return {
    send: (request) => invoke('rpc', { request }),

    async watch(watcher) {
      await invoke('watch', { channel: new Channel<Notice>((notice) => watcher.notice(notice)) });
      watcher.connected();
    },

    pickFolder: () => open({ directory: true }),
    pickFile: () => open(),

    watchDrops(watcher) {
      const listening = getCurrentWebview().onDragDropEvent(({ payload }) => {
        // Dragged text enters too, with no paths.
        if (payload.type !== 'over') watcher.hover(payload.type === 'enter' && payload.paths.length > 0);
        if (payload.type === 'drop') watcher.paths(payload.paths);
      });
      return () => void listening.then((stop) => stop());
    },

    beforeClose(finish) {
      void getCurrentWindow().onCloseRequested(async () => {
        await Promise.race([finish(), new Promise((resolve) => setTimeout(resolve, CLOSE_PATIENCE_MS))]);
      });
    },
  };
}
