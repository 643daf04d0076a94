import clsx from 'clsx';
import { AudioLines, Cloud, Ellipsis, Lock, Mic, MicOff, Volume2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { changeSetting, useBackend } from '@/api/queries';
import { useActivity } from '@/conversation/logs';
import { Button } from '@/kit/Button';
import { Row, Stack } from '@/kit/layout';
import { Spinner } from '@/kit/Spinner';
import { attempt } from '@/kit/toasts';
import { Switch } from '@/kit/toggles';
import { toneClass } from '@/kit/tone';
import { phrase } from '@/locales/backend';
import { mute, turnOff } from '@/voice/controls';
import { Meter } from '@/voice/Meter';
import { useVoice, voiceState, whereSoundGoes } from '@/voice/status';
import { HoldButton } from './HoldButton';
import { StandIn } from './StandIn';
import styles from './voice.module.css';

const LOOKS = {
  starting: [Spinner, 'neutral'],
  queued: [Spinner, 'neutral'],
  reconnecting: [Spinner, 'warn'],
  noMicrophone: [MicOff, 'bad'],
  muted: [MicOff, 'warn'],
  closed: [MicOff, 'neutral'],
  listening: [Mic, 'good'],
  hearing: [AudioLines, 'good'],
  working: [Ellipsis, 'accent'],
  speaking: [Volume2, 'accent'],
} as const;

export function VoiceBar() {
  const { t } = useTranslation();
  const view = useVoice();
  const activity = useActivity();
  const pushToTalk = useBackend('settings').data?.voice.pushToTalk ?? false;
  if (!view) return null;

  const state = voiceState(view, activity);
  const [Icon, tone] = LOOKS[state];
  const Place = view.destination === null ? Lock : Cloud;
  const position = view.state.type === 'queued' ? view.state.position : 0;
  const device = phrase(view.devices.microphone?.name ?? '');

  return (
    <Stack gap={6} className={styles.bar} role="group" aria-label={t('voice.bar')}>
      <Row gap={6}>
        <span className={clsx(styles.icon, toneClass(tone))}>
          <Icon aria-hidden />
        </span>
        <Stack gap={3} grow className={styles.state}>
          <strong data-testid="voice-state">{t(`voice.state.${state}`, { position })}</strong>
          <Meter of="microphone" />
        </Stack>
        <Button small onClick={() => mute(!view.isMuted)}>
          {view.isMuted ? t('voice.unmute') : t('voice.mute')}
        </Button>
        <Button small onClick={turnOff}>
          {t('voice.turnOff')}
        </Button>
      </Row>
      <Row>
        <div className={styles.facts}>
          <span>
            <Place aria-hidden />
            <span>{whereSoundGoes(view)}</span>
          </span>
          {device && (
            <span title={device}>
              <Mic aria-hidden />
              <span>{device}</span>
            </span>
          )}
        </div>
        <Switch
          label={t('voice.pushToTalk')}
          title={t('voice.pushToTalkHint')}
          checked={pushToTalk}
          onCheckedChange={(on) => void attempt(changeSetting({ type: 'pushToTalk', on }))}
        />
      </Row>
      <StandIn />
      {pushToTalk && <HoldButton disabled={view.state.type !== 'on' || view.isMuted || !view.devices.microphone} />}
    </Stack>
  );
}
