import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Status } from '@/api/types';
import { Identifier } from '@/kit/code';
import { Card, Hint, Page } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { ModelSection } from './ModelSection';
import { PersonalSection } from './PersonalSection';
import styles from './settings.module.css';

export function SettingsScreen() {
  const { t } = useTranslation();
  const settings = useBackend('settings');
  const status = useBackend('status').data;
  return (
    <Page title={t('settings.title')} description={t('settings.description')} width={800}>
      <Loaded query={settings}>
        {(settings) => (
          <>
            <ModelSection settings={settings} />
            <PersonalSection settings={settings} />
          </>
        )}
      </Loaded>
      {status && <About status={status} />}
    </Page>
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
