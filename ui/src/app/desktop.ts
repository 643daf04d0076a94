// Joins the page to the desktop around it: the menu bar, its shortcuts, zoom and links.

import i18next from 'i18next';
import { setMenu, watchLinks } from '@/api/shell';
import { attempt } from '@/kit/toasts';
import { searchSpacesFor } from '@/sources/browsing';
import { commandFor, menuSections } from './menu';
import { restoreZoom } from './zoom';

export function joinDesktop() {
  restoreZoom();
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
