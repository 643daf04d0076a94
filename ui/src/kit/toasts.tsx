import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { toast, Toaster } from 'sonner';
import { Failure } from '@/api/failure';
import { wordsOf } from '@/locales/backend';
import { usesKeyboard } from './focus';
import styles from './toasts.module.css';
import { waysFor } from './ways';

const READING_TIME_MS = 8000;
/** A toast with nothing to press should soon uncover the buttons beneath it. */
const GLANCE_MS = 4000;
/** Long enough to hear a toast out and go to it. */
const KEYBOARD_TIME_MS = 30_000;
/** In a narrow window toasts span the width, but must leave Stop in view. */
const BESIDE_THE_RAIL = { left: 56, right: 8, bottom: 8 };

export function Toasts() {
  const { t } = useTranslation();
  return (
    <Toaster
      containerAriaLabel={t('common.notifications')}
      duration={READING_TIME_MS}
      mobileOffset={BESIDE_THE_RAIL}
      toastOptions={{ unstyled: true, className: styles.toast }}
    />
  );
}

/** For work that has no place of its own to fail in: a failure becomes a toast. Resolves to whether it worked. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (thrown) {
    const failure = Failure.from(thrown);
    const { message, advice } = wordsOf(failure);
    const [way] = waysFor(failure.code);
    toast.error(message, { id: message, description: advice, action: way && { label: way.label, onClick: way.go } });
    return false;
  }
}

export function announce(message: string) {
  toast(message, { duration: GLANCE_MS });
}

function undoable(undo: () => void) {
  const action = { label: t('common.undo'), onClick: undo };
  return usesKeyboard() ? { action, description: t('common.reachUndo'), duration: KEYBOARD_TIME_MS } : { action };
}

/** For an undo that takes back the latest edit, whichever that is: a newer offer replaces this one. */
export function offerUndoOfLatest(message: string, undo: () => void) {
  toast(message, { id: 'latest-edit', ...undoable(undo) });
}

/** `expire` runs when the toast goes without Undo having been pressed. Returns what withdraws the offer. */
export function offerUndo(message: string, undo: () => void, expire?: () => void) {
  const id = toast(message, { ...undoable(undo), onAutoClose: expire, onDismiss: expire });
  return () => void toast.dismiss(id);
}
