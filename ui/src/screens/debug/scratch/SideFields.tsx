import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Field, Input, Select } from '@/kit/fields';
import { modelName } from '@/model/builtIn';
import { ProfileField } from '../checks/ProfileField';
import { kindOf, type ModelKind, serviceOf, type Side } from './sides';

interface Props {
  side: Side;
  profile: string;
  onChange: (part: Partial<Side>) => void;
}

export function SideFields({ side, profile, onChange }: Props) {
  const { t } = useTranslation();
  const inUse = useBackend('status').data?.model;
  const service = serviceOf(useBackend('settings').data?.model);
  const kind = kindOf(side, service);
  // They differ only when the command line has chosen a model for this run.
  const savedIsAnother = service && (service.name !== inUse?.name || service.endpoint !== inUse.endpoint);
  return (
    <>
      <ProfileField value={profile} onChange={(name) => onChange({ profile: name })} />
      <Field label={t('checks.scratch.model')}>
        {(control) => (
          <Select {...control} value={kind} onChange={(event) => onChange({ kind: event.target.value as ModelKind })}>
            <option value="inUse">
              {inUse?.name
                ? t('checks.scratch.inUseNamed', { name: modelName(inUse.name) })
                : t('checks.scratch.inUse')}
            </option>
            <option value="builtIn">{t('checks.scratch.builtIn')}</option>
            {service && (savedIsAnother || kind === 'saved') && (
              <option value="saved">{t('checks.scratch.saved', { name: service.name || service.endpoint })}</option>
            )}
            {service && <option value="other">{t('checks.scratch.other')}</option>}
          </Select>
        )}
      </Field>
      {kind === 'other' && (
        <Field label={t('checks.scratch.otherName')}>
          {(control) => (
            <Input
              {...control}
              required
              spellCheck={false}
              value={side.name}
              onChange={(event) => onChange({ name: event.target.value })}
            />
          )}
        </Field>
      )}
    </>
  );
}
