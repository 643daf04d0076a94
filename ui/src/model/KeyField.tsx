import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refresh, useBackend } from '@/api/queries';
import type { Preset } from '@/api/types';
import { Button } from '@/kit/Button';
import { ExternalLink } from '@/kit/ExternalLink';
import { Field, Input } from '@/kit/fields';
import { isPlainEnter } from '@/kit/keys';
import { Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { modelChanges } from './changes';

interface Props {
  endpoint: string;
  preset: Preset;
  label?: string;
}

/** Takes a key and says where it is kept. A stored key never comes back to the window. */
export function KeyField({ endpoint, preset, label }: Props) {
  const { t } = useTranslation();
  const [key, setKey] = useState('');
  const place = useBackend('keyPlace', { endpoint }).data;

  const change = useMutation({
    mutationFn: (action: 'save' | 'forget') =>
      modelChanges.run(() =>
        action === 'save' ? call('saveKey', { endpoint, key }) : call('forgetKey', { endpoint }),
      ),
    async onSuccess() {
      setKey('');
      await refresh('keyPlace');
    },
  });

  function save() {
    if (key.trim() && !change.isPending) change.mutate('save');
  }

  const variable = place?.type === 'environment' ? place.variable : '';
  const ours = place?.type === 'keyring' || place?.type === 'thisRun';

  return (
    <Stack gap={4}>
      <Field
        label={label ?? (preset.keyPage ? t('settings.key.label') : t('settings.key.optional'))}
        hint={<span role="status">{t(`settings.key.place.${place?.type ?? 'nowhere'}`, { variable })}</span>}
      >
        {(control) => (
          <Row>
            <Input
              {...control}
              type="password"
              placeholder={place && place.type !== 'nowhere' ? t('settings.key.replace') : t('settings.key.paste')}
              value={key}
              onChange={(event) => setKey(event.target.value)}
              onBlur={save}
              onKeyDown={(event) => {
                if (isPlainEnter(event)) save();
              }}
            />
            {key && (
              <Button busy={change.isPending} onClick={save}>
                {t('settings.key.save')}
              </Button>
            )}
            {!key && ours && <Button onClick={() => change.mutate('forget')}>{t('settings.key.forget')}</Button>}
          </Row>
        )}
      </Field>
      {preset.keyPage && (
        <Row>
          <ExternalLink url={preset.keyPage}>{t('settings.key.get', { title: preset.title })}</ExternalLink>
        </Row>
      )}
      {change.error && <ProblemNote problem={change.error} />}
    </Stack>
  );
}
