import { Tabs } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Status } from '@/api/types';
import { Identifier } from '@/kit/code';
import { Card, Hint, Page, Stack } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { TabList } from '@/kit/toggles';
import { MemorySection } from './memory/MemorySection';
import { ModelSection } from './ModelSection';
import { PersonalSection } from './PersonalSection';
import styles from './settings.module.css';

export function SettingsScreen() {
  const { t } = useTranslation();
  const tabs = [
    { value: 'general', label: t('settings.tabs.general') },
    { value: 'memory', label: t('settings.tabs.memory') },
  ];
  return (
    <Page title={t('settings.title')} description={t('settings.description')} width={800}>
      <Tabs.Root defaultValue="general" asChild>
        <Stack gap={14}>
          <TabList label={t('settings.tabs.label')} segments={tabs} />
          <Tabs.Content value="general" tabIndex={-1}>
            <General />
          </Tabs.Content>
          <Tabs.Content value="memory" tabIndex={-1}>
            <MemorySection />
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
