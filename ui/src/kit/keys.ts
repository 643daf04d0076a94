import type { KeyboardEvent } from 'react';

/** The code of a key that an input method has taken. */
const IME_KEY_CODE = 229;

/** Enter by itself, and not the Enter that confirms Korean, Japanese or Chinese input. */
export function isPlainEnter({ nativeEvent: event }: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- WebKit clears isComposing before this last key.
  const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
  return event.key === 'Enter' && !event.shiftKey && !composing;
}
