import clsx from 'clsx';
import { Mic, MicOff, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { toneClass } from '@/kit/tone';
import { turnOff } from '@/voice/controls';
import { microphoneState, useVoice, whereSoundGoes } from '@/voice/status';
import styles from './Sidebar.module.css';

/** In view on every screen for as long as voice is on. */
export function VoiceSign() {
  const { t } = useTranslation();
  const view = useVoice();
  const state = view && microphoneState(view);
  const Icon = state === 'open' ? Mic : MicOff;
  return (
    view &&
    state && (
      <div className={clsx(styles.voice, toneClass(state === 'open' ? 'good' : 'neutral'))} data-testid="voice-sign">
        <Icon aria-hidden />
        <strong className={styles.word}>{t(`voice.microphone.${state}`)}</strong>
        <small className={styles.word}>{whereSoundGoes(view)}</small>
        <Button small title={t('voice.turnOffLabel')} onClick={turnOff}>
          <X className={styles.railOnly} aria-hidden />
          <span className={styles.word}>{t('voice.turnOffLabel')}</span>
        </Button>
      </div>
    )
  );
}
