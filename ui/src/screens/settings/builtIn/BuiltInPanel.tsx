import { Check, Minus, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { toneClass } from '@/kit/tone';
import { useBuiltIn } from '@/model/builtIn';
import { useNearby } from '@/model/nearby';
import { NearbyModels } from '@/model/NearbyModels';
import styles from './builtIn.module.css';
import { Files } from './Files';

const ABILITIES = [
  { kind: 'good', icon: Check, tone: 'good' },
  { kind: 'poor', icon: Minus, tone: 'neutral' },
] as const;

export function BuiltInPanel() {
  return (
    <>
      <Loaded query={useBuiltIn()}>{(view) => <Files view={view} />}</Loaded>
      <Abilities />
      <Stronger />
    </>
  );
}

function Abilities() {
  const { t } = useTranslation();
  return (
    <div className={styles.abilities}>
      {ABILITIES.map(({ kind, icon: Icon, tone }) => (
        <Stack key={kind} gap={5} className={toneClass(tone)}>
          <h3>{t(`builtIn.${kind}.title`)}</h3>
          <ul>
            {t(`builtIn.${kind}.list`, { returnObjects: true }).map((ability) => (
              <li key={ability}>
                <Icon aria-hidden />
                {ability}
              </li>
            ))}
          </ul>
        </Stack>
      ))}
    </div>
  );
}

function Stronger() {
  const { t } = useTranslation();
  const { data: models, isPending, isFetching, refetch } = useNearby();
  return (
    <Stack gap={6}>
      <Row>
        <h3>{t('builtIn.nearby.title')}</h3>
        <Spacer />
        <Button small look="quiet" icon={RotateCw} busy={isFetching} onClick={() => void refetch()}>
          {t('builtIn.nearby.again')}
        </Button>
      </Row>
      {models?.length ? (
        <NearbyModels models={models} />
      ) : (
        <Hint role="status">{isPending ? t('builtIn.nearby.looking') : t('builtIn.nearby.none')}</Hint>
      )}
    </Stack>
  );
}
