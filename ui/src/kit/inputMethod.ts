// Korean, Japanese and Chinese are composed over several keys, which belong to the input method until it is done.

/** The code of a key that an input method has taken. */
const IME_KEY_CODE = 229;

let composingIn: EventTarget | null = null;

/**
 * Hides those keys from every handler, ours and the libraries', so that their Enter sends nothing and their
 * Escape closes nothing. Call it before rendering.
 */
export function respectInputMethod() {
  const first = { capture: true };
  addEventListener('keydown', hideIfTaken, first);
  addEventListener('compositionstart', ({ target }) => (composingIn = target), first);
  addEventListener('compositionend', () => (composingIn = null), first);
}

function hideIfTaken(event: KeyboardEvent) {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- WebKit clears isComposing before the last key.
  if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return;
  event.stopImmediatePropagation();
  // The browser's own Escape would empty a search field.
  if (event.key === 'Escape' && (event.target as HTMLInputElement).type === 'search') event.preventDefault();
}

/** Runs now, or when the syllable in `field` is finished: rewriting the field sooner would split it. */
export function betweenSyllables(field: HTMLElement | null, rewrite: () => void) {
  if (field && field === composingIn) field.addEventListener('compositionend', rewrite, { once: true });
  else rewrite();
}
