import { useTranslation } from 'react-i18next';
import { Card, Hint, Stack } from '@/kit/layout';
import { SegmentedChoice } from '@/kit/toggles';
import type { Way } from '@/sources/adding';
import { useBrowsing } from '@/sources/browsing';
import styles from './advanced.module.css';
import { PasteForm } from './PasteForm';
import { ServerForm } from './ServerForm';
import { SpaceForm, TokenCard } from './SpaceForm';

const WAYS: Way[] = ['space', 'address', 'command', 'pasted'];

export function Advanced() {
  const { t } = useTranslation();
  const way = useBrowsing((state) => state.way);
  return (
    <Stack gap={14} className={styles.column}>
      <Card gap={14}>
        <SegmentedChoice
          label={t('servers.ways.label')}
          segments={WAYS.map((value) => ({ value, label: t(`servers.ways.${value}`) }))}
          value={way}
          onChange={(way) => useBrowsing.setState({ way })}
        />
        <header>
          <h2>{t(`servers.${way}.title`)}</h2>
          <Hint>{t(`servers.${way}.lead`)}</Hint>
        </header>
        {way === 'space' ? <SpaceForm /> : way === 'pasted' ? <PasteForm /> : <ServerForm key={way} way={way} />}
      </Card>
      {way === 'space' && <TokenCard />}
    </Stack>
  );
}
