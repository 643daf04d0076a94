import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { backendQuery, changeSetting } from '@/api/queries';
import type { VoiceSettings } from '@/api/types';
import { CheckField } from '@/kit/CheckField';
import { Card } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { attempt } from '@/kit/toasts';
import { useIsVoiceOn } from '@/voice/status';
import { VoiceIsOn } from '@/voice/VoiceIsOn';
import styles from '../settings.module.css';
import { DeviceField } from './DeviceField';

/** No notice comes when a device is plugged in. */
const LOOK_EVERY_MS = 2000;

export function SoundSection({ settings: { microphone, speaker, pushToTalk } }: { settings: VoiceSettings }) {
  const { t } = useTranslation();
  const devices = useQuery({ ...backendQuery('soundDevices'), staleTime: 0, refetchInterval: LOOK_EVERY_MS });
  const isOn = useIsVoiceOn();

  return (
    <Card gap={16} className={styles.section}>
      <h2>{t('voice.devices.title')}</h2>
      <Loaded query={devices}>
        {({ microphones, speakers, automaticMicrophone, automaticSpeaker }) => (
          <>
            <DeviceField kind="microphone" devices={microphones} automatic={automaticMicrophone} chosen={microphone} />
            <DeviceField kind="speaker" devices={speakers} automatic={automaticSpeaker} chosen={speaker} />
          </>
        )}
      </Loaded>
      {isOn && <VoiceIsOn text={t('voice.devices.voiceIsOn')} />}
      <CheckField
        label={t('voice.pushToTalk')}
        hint={t('voice.devices.pushToTalkHint')}
        checked={pushToTalk}
        onChange={(on) => void attempt(changeSetting({ type: 'pushToTalk', on }))}
      />
    </Card>
  );
}
