// Joins the page to the desktop around it: the menu bar, its shortcuts, theme, zoom and links.

import { QueryObserver } from '@tanstack/react-query';
import i18next from 'i18next';
import { backendQuery, queryClient } from '@/api/queries';
import { setFrameTheme, setMenu, watchLinks } from '@/api/shell';
import type { Theme } from '@/api/types';
import { attempt } from '@/kit/toasts';
import { searchSpacesFor } from '@/sources/browsing';
import { commandFor, menuSections } from './menu';
import { restoreZoom } from './zoom';

export function joinDesktop() {
  restoreZoom();
  followTheme();
  const showMenu = () => void attempt(setMenu(menuSections()));
  showMenu();
  i18next.on('languageChanged', showMenu);

  addEventListener('keydown', (event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    command.action();
  });

  void attempt(watchLinks((linked) => void attempt(linked.then((space) => space && searchSpacesFor(space)))));
}

function followTheme() {
  const settings = new QueryObserver(queryClient, backendQuery('settings'));
  let shown: Theme = 'system';
  function follow() {
    const theme = settings.getCurrentResult().data?.theme ?? shown;
    if (theme !== shown) void attempt(setFrameTheme(theme));
    shown = theme;
  }
  settings.subscribe(follow);
  follow();
}
