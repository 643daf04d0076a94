import clsx from 'clsx';
import { Check, Hand } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { ProfileView } from '@/api/types';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Hint, Stack } from '@/kit/layout';
import { toneClass } from '@/kit/tone';
import { searchSpacesFor } from '@/screens/spaces/browsing';
import { greet, say } from './speaking';
import styles from './Welcome.module.css';

/** What a conversation shows before its first message. */
export function Welcome({ profile }: { profile: ProfileView | undefined }) {
  const { t } = useTranslation();
  const status = useBackend('status').data;
  const sources = useBackend('sources').data?.sources;
  const conversations = useBackend('conversations');
  if (!status || !sources || conversations.isPending) return <div className={styles.welcome} />;

  const hasModel = status.model !== null;
  const hasSpace = sources.some(({ kind }) => kind === 'space');
  const hasWeather = profile?.ticked.some((id) => id.includes('weather')) ?? false;
  const hasTalked = (conversations.data?.length ?? 0) > 0;
  const settled = hasModel && hasSpace && hasTalked;

  return (
    <div className={styles.welcome}>
      <h2>{t('talk.welcome.title')}</h2>
      <p className={styles.lead}>{settled ? t('talk.welcome.ready') : t('talk.welcome.setUp')}</p>
      {!settled && <FirstSteps hasModel={hasModel} hasWeather={hasWeather} />}
      {hasModel && profile?.greeting.trim() && (
        <Button icon={Hand} onClick={() => void greet()}>
          {t('talk.welcome.greet')}
        </Button>
      )}
    </div>
  );
}

function FirstSteps({ hasModel, hasWeather }: { hasModel: boolean; hasWeather: boolean }) {
  const { t } = useTranslation();
  const steps = [
    { name: 'model', done: hasModel, act: () => goTo('settings') },
    { name: 'space', done: hasWeather, act: () => searchSpacesFor(t('talk.welcome.space.search')) },
    { name: 'ask', done: false, act: () => void say(t('talk.welcome.ask.hint')) },
  ] as const;
  const next = steps.find(({ done }) => !done);

  return (
    <ol className={styles.steps} aria-label={t('talk.welcome.steps')}>
      {steps.map((step, index) => (
        <li
          key={step.name}
          className={clsx(styles.step, toneClass(step.done ? 'good' : step === next ? 'accent' : 'neutral'))}
        >
          <span className={styles.number} aria-hidden>
            {step.done ? <Check strokeWidth={3} /> : index + 1}
          </span>
          <Stack gap={0} grow>
            <strong>{t(`talk.welcome.${step.name}.title`)}</strong>
            <Hint>{t(`talk.welcome.${step.name}.hint`)}</Hint>
          </Stack>
          {step.done ? (
            <Hint>{t('talk.welcome.done')}</Hint>
          ) : (
            <Button small look={step === next ? 'primary' : 'plain'} onClick={step.act}>
              {t(`talk.welcome.${step.name}.action`)}
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}
