import { Tabs } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Status } from '@/api/types';
import { goToSettings, type SettingsTab, useNavigation } from '@/app/navigation';
import { Identifier } from '@/kit/code';
import { Card, Hint, Page, Stack } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { TabList } from '@/kit/toggles';
import { CheckUp } from './checkUp/CheckUp';
import { MemorySection } from './memory/MemorySection';
import { ModelSection } from './ModelSection';
import { PersonalSection } from './PersonalSection';
import { Privacy } from './privacy/Privacy';
import styles from './settings.module.css';
import { VoiceSettings } from './voice/VoiceSettings';

export function SettingsScreen() {
  const { t } = useTranslation();
  const tab = useNavigation((state) => state.settingsTab);
  const tabs = [
    { value: 'general', label: t('settings.tabs.general') },
    { value: 'voice', label: t('settings.tabs.voice') },
    { value: 'memory', label: t('settings.tabs.memory') },
    { value: 'privacy', label: t('privacy.tab') },
    { value: 'checkUp', label: t('checkUp.tab') },
  ];
  return (
    <Page title={t('settings.title')} description={t('settings.description')} width={800}>
      <Tabs.Root value={tab} onValueChange={(chosen) => goToSettings(chosen as SettingsTab)} asChild>
        <Stack gap={14}>
          <TabList label={t('settings.tabs.label')} segments={tabs} />
          <Tabs.Content value="general" tabIndex={-1}>
            <General />
          </Tabs.Content>
          <Tabs.Content value="voice" tabIndex={-1}>
            <VoiceSettings />
          </Tabs.Content>
          <Tabs.Content value="memory" tabIndex={-1}>
            <MemorySection />
          </Tabs.Content>
          <Tabs.Content value="privacy" tabIndex={-1}>
            <Privacy />
          </Tabs.Content>
          <Tabs.Content value="checkUp" tabIndex={-1}>
            <CheckUp />
          </Tabs.Content>
        </Stack>
      </Tabs.Root>
    </Page>
  );
}

function General() {
  const settings = useBackend('settings');
  const status = useBackend('status').data;
  return (
    <Stack gap={20}>
      <Loaded query={settings}>
        {(settings) => (
          <>
            <ModelSection settings={settings} />
            <PersonalSection settings={settings} />
          </>
        )}
      </Loaded>
      {status && <About status={status} />}
    </Stack>
  );
}

function About({ status: { version, home, profileFromEnvironment } }: { status: Status }) {
  const { t } = useTranslation();
  return (
    <Card gap={4} className={styles.section}>
      <h2>{t('settings.about.version', { version })}</h2>
      <Hint>{t('settings.about.folder')}</Hint>
      <Identifier id={home} />
      {profileFromEnvironment && <Hint>{t('settings.about.fromEnvironment')}</Hint>}
    </Card>
  );
}
