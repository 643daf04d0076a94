import { Monitor, Moon, Sun } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { changeSetting } from '@/api/queries';
import type { SettingChange, SettingsView } from '@/api/types';
import { CommitInput, Field } from '@/kit/fields';
import { Card, Stack } from '@/kit/layout';
import { attempt } from '@/kit/toasts';
import { SegmentedChoice } from '@/kit/toggles';
import { LanguageField } from './LanguageField';
import styles from './settings.module.css';

const THEMES = [
  ['system', Monitor],
  ['light', Sun],
  ['dark', Moon],
] as const;

const change = (change: SettingChange) => attempt(changeSetting(change));

export function PersonalSection({ settings: { town, theme, language } }: { settings: SettingsView }) {
  const { t } = useTranslation();

  return (
    <Card gap={16} className={styles.section}>
      <h2>{t('settings.personal.title')}</h2>

      <LanguageField value={language} onChange={(language) => void change({ type: 'language', language })} />

      <Field label={t('settings.town.label')} hint={t('settings.town.hint')}>
        {(control) => (
          <CommitInput
            {...control}
            placeholder={t('settings.town.placeholder')}
            value={town}
            onCommit={(town) => change({ type: 'town', town })}
          />
        )}
      </Field>

      <Stack gap={5}>
        <strong>{t('settings.theme.label')}</strong>
        <SegmentedChoice
          label={t('settings.theme.label')}
          segments={THEMES.map(([value, icon]) => ({ value, icon, label: t(`settings.theme.${value}`) }))}
          value={theme}
          onChange={(theme) => void change({ type: 'theme', theme })}
        />
      </Stack>
    </Card>
  );
}
