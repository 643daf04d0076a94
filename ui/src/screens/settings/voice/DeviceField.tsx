import { useIsMutating, useMutation } from '@tanstack/react-query';
import { Mic, Volume2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { changeSetting } from '@/api/queries';
import type { Device } from '@/api/types';
import { Button } from '@/kit/Button';
import { Field, Select } from '@/kit/fields';
import { Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { attempt } from '@/kit/toasts';
import { phrase } from '@/locales/backend';
import { Meter } from '@/voice/Meter';
import { useIsVoiceOn } from '@/voice/status';
import styles from '../settings.module.css';

const KINDS = {
  microphone: { method: 'testMicrophone', icon: Mic },
  speaker: { method: 'testSpeaker', icon: Volume2 },
} as const;

const mutationKey = ['soundTest'];

interface Props {
  kind: keyof typeof KINDS;
  devices: Device[];
  automatic: Device | null;
  chosen: string | null;
}

export function DeviceField({ kind, devices, automatic, chosen }: Props) {
  const { t } = useTranslation();
  const { method, icon } = KINDS[kind];
  const test = useMutation({ mutationKey, mutationFn: () => call(method) });
  const isTesting = useIsMutating({ mutationKey }) > 0;
  const isOn = useIsVoiceOn();
  const isUnplugged = chosen !== null && !devices.some(({ id }) => id === chosen);

  function hint() {
    if (test.isPending) return t(`voice.devices.${kind}.testing`);
    if (isUnplugged) return t('voice.devices.unpluggedHint');
    if (!automatic && devices.length === 0) return t(`voice.devices.${kind}.none`);
    return t(`voice.devices.${kind}.${test.isSuccess ? 'tested' : 'hint'}`);
  }

  function choose(id: string) {
    test.reset();
    void attempt(changeSetting({ type: kind, id: id || null }));
  }

  return (
    <Stack gap={8}>
      <Field label={t(`voice.devices.${kind}.label`)} hint={<span role="status">{hint()}</span>}>
        {(control) => (
          <Row wrap>
            <Select {...control} value={chosen ?? ''} onChange={(event) => choose(event.target.value)}>
              <option value="">
                {automatic
                  ? t('voice.devices.automatic', { name: phrase(automatic.name) })
                  : t('voice.devices.automaticNone')}
              </option>
              {devices.map(({ id, name }) => (
                <option key={id} value={id}>
                  {phrase(name)}
                </option>
              ))}
              {isUnplugged && <option value={chosen}>{t('voice.devices.unplugged')}</option>}
            </Select>
            <Button
              icon={icon}
              aria-label={t(`voice.devices.${kind}.test`)}
              busy={test.isPending}
              disabled={isOn || (isTesting && !test.isPending)}
              onClick={() => test.mutate()}
            >
              {t('voice.devices.test')}
            </Button>
            <Stack grow className={styles.level}>
              <Meter of={kind} />
            </Stack>
          </Row>
        )}
      </Field>
      {test.error && <ProblemNote problem={test.error} />}
    </Stack>
  );
}
