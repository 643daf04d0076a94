import { useMutation } from '@tanstack/react-query';
import { Play, Square } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Field, Select } from '@/kit/fields';
import { Row, Stack } from '@/kit/layout';
import { phrase } from '@/locales/backend';
import { isReady, usePack } from '@/model/builtIn';
import type { Autosave } from '@/profile/autosave';
import { turnOff } from '@/voice/controls';
import { DownloadOffer } from '@/voice/DownloadOffer';
import { useIsVoiceOn } from '@/voice/status';
import { VoiceIsOn } from '@/voice/VoiceIsOn';
import { VoiceProblem } from '@/voice/VoiceProblem';
import { DraftTrouble } from './DraftTrouble';
import { findVoice, nameIn, withName } from './voiceFile';

export function VoiceField({ autosave, speaksAs }: { autosave: Autosave; speaksAs: string }) {
  const { t } = useTranslation();
  const text = useStore(autosave.store, (draft) => draft.text);
  const settings = useBackend('settings').data;
  const isOn = useIsVoiceOn();
  const preview = useMutation({ mutationFn: (name: string) => call('previewVoice', { name }) });
  const offer = settings?.voiceOffers.find(({ service }) => service === settings.voice.choice.service);
  if (!settings || !offer) return null;

  const name = nameIn(text);
  const own = findVoice(offer.voices, name);
  const title = phrase(settings.voiceOffers.find(({ voices }) => findVoice(voices, name))?.title ?? '');
  const stranger = name && !own ? (title ? 'foreign' : 'unknown') : null;
  const usualHint =
    offer.service === 'offline' ? t('voice.profile.hintHere') : t('voice.profile.hintOnline', { title: offer.title });

  function choose(chosen: string) {
    autosave.edit(withName(text, chosen));
    void autosave.flush();
  }

  return (
    <Stack gap={8}>
      <Field
        label={t('voice.profile.label')}
        hint={stranger ? t(`voice.profile.${stranger}Hint`, { name, title, speaksAs }) : usualHint}
      >
        {(control) => (
          <Row wrap>
            <Select {...control} value={own?.name ?? name} onChange={(event) => choose(event.target.value)}>
              <option value="">{t('voice.profile.default', { name: offer.voices[0]?.name ?? '' })}</option>
              {offer.voices.map(({ name, pitch }) => (
                <option key={name} value={name}>
                  {t(`voice.profile.${pitch}`, { name })}
                </option>
              ))}
              {stranger && <option value={name}>{t(`voice.profile.${stranger}`, { name, title })}</option>}
            </Select>
            <Button
              icon={preview.isPending ? Square : Play}
              disabled={isOn}
              onClick={() => (preview.isPending ? turnOff() : preview.mutate(name))}
            >
              {preview.isPending ? t('voice.profile.stop') : t('voice.profile.preview')}
            </Button>
          </Row>
        )}
      </Field>
      {isOn && <VoiceIsOn text={t('voice.profile.voiceIsOn')} />}
      {preview.error?.code === 'speechMissing' ? (
        <SpeechNeeded onDismiss={preview.reset} />
      ) : (
        preview.error && <VoiceProblem problem={preview.error} />
      )}
      <DraftTrouble autosave={autosave} />
    </Stack>
  );
}

function SpeechNeeded({ onDismiss }: { onDismiss: () => void }) {
  const { t } = useTranslation();
  const view = usePack('speech').data;
  if (view && isReady(view)) return null;
  return <DownloadOffer pack="speech" next={t('voice.profile.thenPreview')} onDismiss={onDismiss} />;
}
