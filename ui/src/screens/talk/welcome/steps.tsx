// The three clicks from an empty home to an answer. None has to wait for the one before.

import { useTranslation } from 'react-i18next';
import type { BuiltInView, ModelChoice } from '@/api/types';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { megabytes } from '@/kit/format';
import { ProblemNote } from '@/kit/ProblemNote';
import { downloadState } from '@/model/builtIn';
import { DownloadBar, DownloadButton, DownloadProblem } from '@/model/Download';
import { addSpace, useAdding } from '@/sources/adding';
import { say, useSpeaking } from '../speaking';
import { Step } from './Step';
import styles from './Welcome.module.css';

const WEATHER_SPACE = 'pollen-robotics/reachy-mini-weather-tool';

export function ModelStep({ model, view, done }: { model: ModelChoice | null; view: BuiltInView; done: boolean }) {
  const { t } = useTranslation();
  if (model?.provider !== 'builtIn') {
    return (
      <Step
        number={1}
        state={done ? 'done' : 'due'}
        title={t('talk.welcome.model.title')}
        hint={model ? model.name || t('sidebar.firstModel') : t('talk.welcome.model.hint')}
        action={
          <Button small look="primary" onClick={() => goTo('settings')}>
            {t('talk.welcome.model.action')}
          </Button>
        }
      />
    );
  }
  const untouched = view.stage === null && view.bytesHere === 0;
  return (
    <Step
      number={1}
      state={done ? 'done' : view.stage ? 'running' : 'due'}
      title={t('talk.welcome.download.title')}
      hint={untouched ? t('talk.welcome.download.hint', { size: megabytes(view.bytes) }) : downloadState(view)}
      action={<DownloadButton small view={view} />}
    >
      <DownloadBar className={styles.bar} view={view} />
      <DownloadProblem view={view} />
    </Step>
  );
}

export function WeatherStep({ done, due }: { done: boolean; due: boolean }) {
  const { t } = useTranslation();
  const job = useAdding((state) => state.spaces[WEATHER_SPACE]);
  const stage = useAdding((state) => state.stages[WEATHER_SPACE]?.at(-1) ?? 'checking');
  const running = job?.state === 'running';
  const failure = job?.state === 'failed' && !done && job.failure;
  return (
    <Step
      number={2}
      state={done ? 'done' : running ? 'running' : due ? 'due' : 'later'}
      title={t('talk.welcome.space.title')}
      hint={running ? t(`spaces.stage.${stage}`) : t('talk.welcome.space.hint')}
      action={
        <Button
          small
          look={due && !running ? 'primary' : 'plain'}
          data-testid="add-weather"
          aria-disabled={running}
          onClick={running ? undefined : () => addSpace(WEATHER_SPACE, { type: 'activeProfile' })}
        >
          {failure ? t('common.retry') : t('talk.welcome.space.action')}
        </Button>
      }
    >
      {failure && <ProblemNote problem={failure} />}
    </Step>
  );
}

export function AskStep({ hasWeather, due }: { hasWeather: boolean; due: boolean }) {
  const { t } = useTranslation();
  const adding = useAdding((state) => state.spaces[WEATHER_SPACE]?.state === 'running');
  const sending = useSpeaking((state) => state.sending);
  const next = due && (hasWeather || adding);
  const question = t('talk.welcome.ask.hint');
  return (
    <Step
      number={3}
      state={next ? 'due' : 'later'}
      title={t('talk.welcome.ask.title')}
      hint={question}
      action={
        <Button
          small
          look={next && !sending ? 'primary' : 'plain'}
          data-testid="ask-weather"
          aria-disabled={sending}
          onClick={() => void say(question)}
        >
          {t('talk.welcome.ask.action')}
        </Button>
      }
    />
  );
}
