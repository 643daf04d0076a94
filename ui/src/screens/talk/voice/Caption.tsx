import { AudioLines } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useVoice } from '@/voice/status';
import styles from '../Transcript.module.css';

/** What the person is saying. A screen reader gets it once, when it has become a turn. */
export function Caption() {
  const { t } = useTranslation();
  const caption = useVoice()?.caption ?? null;
  return (
    caption !== null && (
      <p className={styles.caption} dir="auto" data-testid="caption" aria-hidden>
        <AudioLines className={styles.mark} />
        {caption || t('voice.state.hearing')}
      </p>
    )
  );
}
