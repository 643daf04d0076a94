import { Mic } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '@/kit/Button';
import { turnOff, turnOn, useVoiceRequest } from '@/voice/controls';
import { useIsVoiceOn } from '@/voice/status';
import styles from './voice.module.css';

export function MicrophoneButton() {
  const { t } = useTranslation();
  const isOn = useIsVoiceOn();
  const pending = useVoiceRequest((state) => state.pending > 0);
  return (
    <IconButton
      icon={Mic}
      className={styles.microphone}
      label={t('voice.turnOn')}
      data-testid="microphone"
      aria-pressed={isOn}
      busy={pending && !isOn}
      onClick={({ detail: clicks }) => {
        // The second half of a double click would undo the first.
        if (clicks > 1) return;
        if (isOn) turnOff();
        else void turnOn();
      }}
    />
  );
}
