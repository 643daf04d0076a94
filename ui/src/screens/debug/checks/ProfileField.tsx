import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Field, Select } from '@/kit/fields';

/** The profile that was chosen, if it still exists, or else the active one. */
export function useProfileOr(chosen: string | null): string | undefined {
  const active = useBackend('status').data?.activeProfile;
  return useBackend('profiles').data?.find(({ name }) => name === chosen)?.name ?? active;
}

export function ProfileField({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  const { t } = useTranslation();
  const names = useBackend('profiles').data?.map(({ name }) => name) ?? [value];
  return (
    <Field label={t('checks.profile')}>
      {(control) => (
        <Select {...control} value={value} onChange={(event) => onChange(event.target.value)}>
          {names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
    </Field>
  );
}
