import { Hand } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { ProfileView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Hint, Stack } from '@/kit/layout';
import { isReady, useBuiltIn, usesBuiltIn } from '@/model/builtIn';
import { useNearby } from '@/model/nearby';
import { NearbyModels } from '@/model/NearbyModels';
import { greet } from '../speaking';
import { AskStep, ModelStep, WeatherStep } from './steps';
import styles from './Welcome.module.css';

/** What a conversation shows before its first message. */
export function Welcome({ profile }: { profile: ProfileView | undefined }) {
  const { t } = useTranslation();
  const status = useBackend('status').data;
  const sources = useBackend('sources').data?.sources;
  const conversations = useBackend('conversations');
  const view = useBuiltIn().data;
  if (!status || !sources || !view || conversations.isPending) return <div className={styles.welcome} />;

  const builtIn = usesBuiltIn(status);
  const hasModel = builtIn ? isReady(view) : status.model !== null;
  const hasSpace = sources.some(({ kind }) => kind === 'space');
  const hasWeather = profile?.ticked.some((id) => id.includes('weather')) ?? false;
  const hasTalked = (conversations.data?.length ?? 0) > 0;
  const settled = hasModel && hasSpace && hasTalked;
  const modelUnderWay = hasModel || view.stage !== null;

  return (
    <div className={styles.welcome}>
      <h2>{t('talk.welcome.title')}</h2>
      <p className={styles.lead}>{settled ? t('talk.welcome.ready') : t('talk.welcome.setUp')}</p>
      {!settled && (
        <ol className={styles.steps} aria-label={t('talk.welcome.steps')}>
          <ModelStep model={status.model} view={view} done={hasModel} />
          <WeatherStep done={hasWeather} due={modelUnderWay} />
          <AskStep hasWeather={hasWeather} due={modelUnderWay} />
        </ol>
      )}
      {builtIn && !hasModel && <Alternatives />}
      {/* A greeting is an instruction, which the built-in model does not follow. */}
      {hasModel && !builtIn && profile?.greeting.trim() && (
        <Button icon={Hand} onClick={() => void greet()}>
          {t('talk.welcome.greet')}
        </Button>
      )}
    </div>
  );
}

function Alternatives() {
  const { t } = useTranslation();
  const models = useNearby().data;
  if (!models?.length) return null;
  return (
    <Stack gap={6} className={styles.alternatives}>
      <Hint>{t('talk.welcome.nearby')}</Hint>
      <NearbyModels models={models} />
    </Stack>
  );
}
