// What only the desktop window has. Loaded after the first paint, and never in a browser.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { Menu, type PredefinedMenuItemOptions } from '@tauri-apps/api/menu';
import { getCurrentWebview } from '@tauri-apps/api/webview';
import { getCurrentWindow } from '@tauri-apps/api/window';
import type { Theme } from './types';

export interface MenuCommand {
  text: string;
  /** Pressed with Ctrl, or Cmd on a Mac. */
  key?: string;
  action: () => void;
}

export interface MenuSection {
  text: string;
  items: (MenuCommand | PredefinedMenuItemOptions)[];
}

export async function setMenu(sections: MenuSection[]) {
  const items = sections.map(({ text, items }) => ({
    text,
    items: items.map((item) =>
      'action' in item ? { ...item, accelerator: item.key && `CmdOrCtrl+${item.key}` } : item,
    ),
  }));
  const menu = await Menu.new({ items });
  const replaced = await menu.setAsAppMenu();
  await replaced?.close();
}

export const setZoom = (factor: number) => getCurrentWebview().setZoom(factor);

/** For the title bar, the menus and the file pickers. */
export const setFrameTheme = (theme: Theme) => getCurrentWindow().setTheme(theme === 'system' ? null : theme);

/** As the title bar's button does, so that pending edits are saved first. */
export const quit = () => getCurrentWindow().close();

/** Gives the Space of each `reachy-panel://` link, starting with one that opened the app. */
export async function watchLinks(follow: (space: Promise<string | null>) => void) {
  const take = () => follow(invoke('take_linked_space'));
  await listen('linked', take);
  take();
}
