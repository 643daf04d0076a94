import { t } from 'i18next';
import { toast, Toaster } from 'sonner';
import { Failure } from '@/api/failure';
import styles from './toasts.module.css';

const READING_TIME_MS = 8000;

export function Toasts() {
  return (
    <Toaster
      containerAriaLabel={t('common.notifications')}
      duration={READING_TIME_MS}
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
    const { message, advice } = Failure.from(thrown);
    toast.error(message, { id: message, description: advice });
    return false;
  }
}

export function announce(message: string) {
  toast(message);
}

/** For an undo that takes back the latest edit, whichever that is: a newer offer replaces this one. */
export function offerUndoOfLatest(message: string, undo: () => void) {
  toast(message, { id: 'latest-edit', action: { label: t('common.undo'), onClick: undo } });
}

/** `expire` runs when the toast goes without Undo having been pressed. */
export function offerUndo(message: string, undo: () => void, expire?: () => void) {
  toast(message, { action: { label: t('common.undo'), onClick: undo }, onAutoClose: expire, onDismiss: expire });
}
