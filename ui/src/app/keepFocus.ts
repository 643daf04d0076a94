// When the focused control is removed or disabled, browsers drop the focus and a screen reader loses its place.

import { focusOn, usesKeyboard } from '@/kit/focus';

const AREAS = 'main, aside, [role=dialog]';

/**
 * Where the focus may go in place of `element`, nearest first: the rows beside it and the boxes around it.
 * Never another control, which a second Enter would press.
 */
function placesNear(element: HTMLElement): HTMLElement[] {
  const places = [element];
  for (let box = element.parentElement; box?.closest(AREAS); box = box.parentElement) {
    places.push(box);
    for (const row of [box.nextElementSibling, box.previousElementSibling]) {
      if (row instanceof HTMLElement && row.tagName === box.tagName && row.className === box.className)
        places.push(row);
    }
  }
  return places;
}

const isGone = (element: Element) => !element.isConnected || element.matches(':disabled');

export function keepFocus() {
  let latest: HTMLElement[] = [];
  /** For when a whole dialog or toast has gone, and what opened it too. */
  let onScreen: HTMLElement[] = [];

  addEventListener('focusin', ({ target }) => {
    // A menu stands for its button.
    if (!(target instanceof HTMLElement) || target.closest('[role=menu]')) return;
    latest = placesNear(target);
    if (target.closest('main')) onScreen = latest;
  });

  function rescue() {
    const focused = document.activeElement;
    if (focused && focused !== document.body && !isGone(focused)) return;
    [...latest, ...onScreen].some((place) => !isGone(place) && focusOn(place, { preventScroll: true }));
  }

  new MutationObserver(() => {
    // A component that knows a better place goes first.
    if (latest[0] && isGone(latest[0]) && usesKeyboard()) setTimeout(rescue);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
