import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { changeSetting } from '@/api/queries';
import type { ModelChoice, Preset, Provider, SettingsView } from '@/api/types';
import { Disclosure } from '@/kit/Disclosure';
import { CommitInput, Field } from '@/kit/fields';
import { Card, Hint } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { inOneLine } from '@/locales/backend';
import { BUILT_IN } from '@/model/builtIn';
import { modelChanges } from '@/model/changes';
import { KeyField } from '@/model/KeyField';
import { BuiltInPanel } from './builtIn/BuiltInPanel';
import { UnusedFiles } from './builtIn/Files';
import { ConnectionTest } from './ConnectionTest';
import { ModelPicker } from './ModelPicker';
import { Pitfall } from './Pitfall';
import { ProviderCards } from './ProviderCards';
import styles from './settings.module.css';

/** What was set for each provider, so that a look at another card loses nothing. */
const earlierChoices = new Map<Provider, ModelChoice>();

export function ModelSection({ settings: { model: saved, presets } }: { settings: SettingsView }) {
  const { t } = useTranslation();
  // A choice is shown from here until it is saved, which one with no address yet cannot be.
  const [unsaved, setUnsaved] = useState<ModelChoice | null>(null);
  const model = unsaved ?? saved ?? BUILT_IN;
  const builtIn = model.provider === 'builtIn';
  const preset = presets.find(({ provider }) => provider === model.provider);

  const saving = useMutation({
    mutationFn: (model: ModelChoice) => modelChanges.run(() => changeSetting({ type: 'model', model })),
    onSuccess: (_, model) => setUnsaved((shown) => (shown === model ? null : shown)),
  });

  const badAddress = saving.error?.code === 'badUrl' ? inOneLine(saving.error) : undefined;

  function change(model: ModelChoice) {
    setUnsaved(model);
    if (model.endpoint || model.provider === 'builtIn') saving.mutate(model);
    else saving.reset();
  }

  function chooseProvider(preset: Preset | undefined) {
    earlierChoices.set(model.provider, model);
    const fresh = preset
      ? { provider: preset.provider, endpoint: preset.endpoint, name: preset.suggestedModel }
      : BUILT_IN;
    change(earlierChoices.get(fresh.provider) ?? fresh);
  }

  return (
    <Card gap={16} className={styles.section}>
      <div>
        <h2>{t('settings.model.title')}</h2>
        <Hint>{t('settings.model.description')}</Hint>
      </div>
      <ProviderCards presets={presets} chosen={model.provider} onChoose={chooseProvider} />

      {builtIn ? (
        <BuiltInPanel />
      ) : (
        <Field
          label={t('settings.model.address')}
          error={badAddress}
          hint={model.endpoint ? t('settings.model.addressHint') : t('settings.model.addressNeeded')}
        >
          {(control) => (
            <CommitInput
              {...control}
              key={model.provider}
              inputMode="url"
              spellCheck={false}
              placeholder={t('settings.model.addressPlaceholder')}
              value={model.endpoint}
              onCommit={(endpoint) => change({ ...model, endpoint: endpoint.trim() })}
            />
          )}
        </Field>
      )}
      {saving.error && !badAddress && <ProblemNote problem={saving.error} />}

      {model.endpoint && preset && (
        <>
          <KeyField key={model.provider} endpoint={model.endpoint} preset={preset} />
          <ModelPicker model={model} onChange={change} />
          <Disclosure label={t('settings.model.advanced')}>
            <Field label={t('settings.model.context')} hint={t('settings.model.contextHint')}>
              {(control) => (
                <CommitInput
                  {...control}
                  inputMode="numeric"
                  placeholder={String(preset.contextTokens)}
                  value={String(model.contextTokens ?? '')}
                  onCommit={(text) => change({ ...model, contextTokens: Number(text.replace(/\D/g, '')) || undefined })}
                />
              )}
            </Field>
          </Disclosure>
          <ConnectionTest model={model} />
          {saved && !unsaved && <Pitfall model={saved} />}
        </>
      )}
      {!builtIn && <UnusedFiles />}
    </Card>
  );
}
