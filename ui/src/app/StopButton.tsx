import { Square } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { Button } from '@/kit/Button';
import { attempt } from '@/kit/toasts';
import styles from './Sidebar.module.css';

const stop = () => void attempt(call('stop'));

/** Never disabled: Stop must work even when the window is wrong about what is running. */
export function StopButton({ urgent }: { urgent: boolean }) {
  const { t } = useTranslation();

  useEffect(() => {
    // Dialogs, menus and suggestions claim the Escape that closes them.
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape' && !event.defaultPrevented && !event.isComposing) stop();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <Button
      look={urgent ? 'danger' : 'plain'}
      className={styles.stop}
      data-testid="stop"
      aria-keyshortcuts="Escape"
      onClick={stop}
    >
      <Square fill="currentColor" className={urgent ? undefined : styles.stopSign} aria-hidden />
      {t('sidebar.stop')}
      <kbd aria-hidden>{t('sidebar.stopKey')}</kbd>
    </Button>
  );
}
