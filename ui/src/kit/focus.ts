let pointing = false;
addEventListener('pointerdown', () => (pointing = true), { capture: true });
addEventListener('keydown', () => (pointing = false), { capture: true });

/** Whether no pointer has been pressed since the last key. */
export const usesKeyboard = () => !pointing;

/** Focuses any element, and says whether that took. One that is no control is focusable only until it is left. */
export function focusOn(element: HTMLElement, options?: FocusOptions): boolean {
  const borrows = element.tabIndex < 0 && !element.hasAttribute('tabindex');
  if (borrows) element.tabIndex = -1;
  // WebKit can ring it even after a click.
  if (borrows && pointing) element.style.outline = 'none';
  element.focus(options);
  const took = document.activeElement === element;

  function giveBack() {
    // A window that goes to the background blurs the element too, and comes back to it.
    if (document.activeElement === element) return;
    element.removeAttribute('tabindex');
    element.style.outline = '';
    element.removeEventListener('blur', giveBack);
  }
  if (borrows) {
    element.addEventListener('blur', giveBack);
    giveBack();
  }
  return took;
}
