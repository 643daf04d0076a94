import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { SettingsView, VoiceChoice, VoiceOffer } from '@/api/types';
import { Disclosure } from '@/kit/Disclosure';
import { CommitInput, Field } from '@/kit/fields';
import { Stack } from '@/kit/layout';
import { Bullets } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { SegmentedChoice } from '@/kit/toggles';
import { KeyField } from '@/model/KeyField';

const HOSTINGS = ['hosted', 'own'] as const;

interface Props {
  settings: SettingsView;
  offer: VoiceOffer;
  badAddress: string | undefined;
  /** It stays in its field, to be corrected. */
  refusedAddress: string | undefined;
  onChange: (change: Partial<VoiceChoice>) => Promise<unknown>;
}

export function OnlineService({ settings, offer, badAddress, refusedAddress, onChange }: Props) {
  const { t } = useTranslation();
  const { voice, voiceKeyEndpoint, presets } = settings;
  const { endpoint, model } = voice.choice;
  const [wantsOwn, setWantsOwn] = useState(false);
  const isHub = offer.service === 'huggingFace';
  const isOwn = isHub && (wantsOwn || endpoint !== '');
  const preset = presets.find(({ provider }) => provider === (endpoint ? 'custom' : offer.service));

  function chooseHosting(hosting: (typeof HOSTINGS)[number]) {
    setWantsOwn(hosting === 'own');
    if (hosting === 'hosted' && endpoint) void onChange({ endpoint: '' });
  }

  const address = (label: string, hint: string, placeholder?: string) => (
    <Field label={label} hint={hint} error={badAddress}>
      {(control) => (
        <CommitInput
          {...control}
          inputMode="url"
          spellCheck={false}
          placeholder={placeholder}
          value={refusedAddress ?? endpoint}
          onCommit={(text) => onChange({ endpoint: text.trim() })}
        />
      )}
    </Field>
  );

  return (
    <>
      <Consequences title={offer.title} idleSeconds={voice.idleSeconds} />
      {isHub && (
        <SegmentedChoice
          label={t('voice.settings.hosting.label')}
          segments={HOSTINGS.map((value) => ({ value, label: t(`voice.settings.hosting.${value}`) }))}
          value={isOwn ? 'own' : 'hosted'}
          onChange={chooseHosting}
        />
      )}
      {isOwn &&
        address(
          t('voice.settings.ownAddress'),
          endpoint ? t('voice.settings.ownAddressHint') : t('voice.settings.ownAddressNeeded'),
          t('voice.settings.ownAddressPlaceholder'),
        )}
      {voiceKeyEndpoint && preset && !(isOwn && !endpoint) && (
        <KeyField
          key={voiceKeyEndpoint}
          endpoint={voiceKeyEndpoint}
          preset={preset}
          label={isHub && !isOwn ? t('voice.settings.token') : undefined}
        />
      )}
      {!isHub && (
        <Disclosure label={t('settings.model.advanced')} startOpen={endpoint !== ''}>
          <Stack>
            <Field label={t('voice.settings.model')} hint={t('voice.settings.modelHint')}>
              {(control) => (
                <CommitInput
                  {...control}
                  spellCheck={false}
                  placeholder={offer.model}
                  value={model}
                  onCommit={(text) => onChange({ model: text.trim() })}
                />
              )}
            </Field>
            {address(t('settings.model.address'), t('voice.settings.addressHint', { title: offer.title }))}
          </Stack>
        </Disclosure>
      )}
    </>
  );
}

function Consequences({ title, idleSeconds }: { title: string; idleSeconds: number }) {
  const { t } = useTranslation();
  const destination = useBackend('voice').data?.destination ?? title;
  return (
    <Note tone="accent" title={t('voice.settings.online.title', { destination })}>
      <Bullets>
        <li>{t('voice.settings.online.profile')}</li>
        <li>{t('voice.settings.online.model')}</li>
        <li>
          {t('voice.settings.online.cost')} {t('voice.settings.online.idle', { count: Math.ceil(idleSeconds / 60) })}
        </li>
      </Bullets>
    </Note>
  );
}
