import { useTranslation } from 'react-i18next';
import type { Language } from '@/api/types';
import { Field, Select } from '@/kit/fields';
import { LOCALE_NAMES, systemLocale } from '@/locales';

export function LanguageField({ value, onChange }: { value: Language; onChange: (language: Language) => void }) {
  const { t } = useTranslation();
  return (
    <Field label={t('settings.language.label')} hint={t('settings.language.hint')}>
      {(control) => (
        <Select
          {...control}
          data-testid="language"
          value={value}
          onChange={(event) => onChange(event.target.value as Language)}
        >
          <option value="system">{t('settings.language.system', { name: LOCALE_NAMES[systemLocale()] })}</option>
          {Object.entries(LOCALE_NAMES).map(([locale, name]) => (
            <option key={locale} value={locale} lang={locale}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
