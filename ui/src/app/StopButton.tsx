import { Square } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { dropHeld } from '@/conversation/holding';
import { Button } from '@/kit/Button';
import { stop as stopRobot } from '@/robot/commands';
import styles from './Sidebar.module.css';

function stop() {
  dropHeld();
  stopRobot();
}

/** Never disabled: Stop must work even when the window is wrong about what is running. */
export function StopButton({ talking, moving }: { talking: boolean; moving: boolean }) {
  const { t } = useTranslation();
  const urgent = talking || moving;

  useEffect(() => {
    // Dialogs, menus and suggestions claim the Escape that closes them, but never from a moving robot.
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape' && (moving || !event.defaultPrevented)) stop();
    };
    addEventListener('keydown', onKey, { capture: moving });
    return () => removeEventListener('keydown', onKey, { capture: moving });
  }, [moving]);

  return (
    <Button
      look={urgent ? 'danger' : 'plain'}
      className={styles.stop}
      data-testid="stop"
      title={t('sidebar.stop')}
      aria-keyshortcuts="Escape"
      onClick={stop}
    >
      <Square fill="currentColor" className={urgent ? undefined : styles.stopSign} aria-hidden />
      <span className={styles.word}>{t('sidebar.stop')}</span>
      <kbd aria-hidden>{t('sidebar.stopKey')}</kbd>
    </Button>
  );
}
