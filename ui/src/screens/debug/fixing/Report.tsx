import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Experiment, Trial } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Disclosure } from '@/kit/Disclosure';
import { Hint, Stack } from '@/kit/layout';
import { Bullets } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { modelName } from '@/model/builtIn';
import { faultsInWords } from '../checks/wording';
import { tryInPad } from '../scratch/sides';
import { useApplying } from './applying';
import { ApplyCost, ApplyState } from './ApplyState';
import styles from './fixing.module.css';
import { Kept, type KeptFix } from './Kept';
import { TrialCard } from './TrialCard';
import { quoted, trialInWords } from './wording';

interface Props {
  profile: string;
  experiment: Experiment;
  /** Given when the sentence was tried without the one that came before it. */
  onTryAfterPrevious?: () => void;
}

/** What an experiment found, and the way to keep it. */
export function Report({ profile, experiment, onTryAfterPrevious }: Props) {
  const { t } = useTranslation();
  const { model, baseline, trials } = experiment;
  const [kept, setKept] = useState<KeptFix | null>(null);
  const applying = useApplying(profile, baseline.check, ({ edits }, { change }) => setKept({ edits, change }));
  if (kept) return <Kept profile={profile} fix={kept} onUndone={() => setKept(null)} />;

  const [best, ...others] = trials.filter(({ effect }) => effect !== 'noHelp');
  const useless = trials.filter(({ effect }) => effect === 'noHelp');
  const { passed, runs } = baseline;
  const card = (trial: Trial, index: number) => (
    <TrialCard key={index} {...{ profile, trial, baseline, applying }} isBest={trial === best} />
  );
  const save = (
    <Button small data-testid="save-check" busy={applying.isPending} onClick={() => applying.start({ change: null })}>
      {t('fixing.report.save')}
    </Button>
  );
  const elsewhere = (
    <>
      {save}
      <Button small onClick={() => tryInPad(baseline.check.say, profile)}>
        {t('fixing.report.scratch')}
      </Button>
      <Button small onClick={() => goToProfile(profile)}>
        {t('talk.editProfile')}
      </Button>
    </>
  );
  return (
    <Stack className={styles.wrapping} data-testid="report">
      {passed === runs && onTryAfterPrevious ? (
        <Note
          role="status"
          title={t('fixing.report.passesAlone')}
          actions={
            <>
              <Button small look="primary" onClick={onTryAfterPrevious}>
                {t('fixing.report.withPrevious')}
              </Button>
              {save}
            </>
          }
        >
          <p>{t('fixing.report.passesAloneHint')}</p>
        </Note>
      ) : passed === runs ? (
        <Note
          role="status"
          tone="good"
          title={t(runs === 1 ? 'fixing.report.passes' : 'fixing.report.passesEvery', { runs })}
          actions={save}
        >
          <p>{t('fixing.report.passesHint')}</p>
        </Note>
      ) : (
        <>
          <p role="status">
            {runs > 1 && t('fixing.report.baseline', { passed, runs })} {faultsInWords(baseline).join(' ')}
          </p>
          {best ? (
            card(best, 0)
          ) : (
            <Note tone="warn" title={t('fixing.report.nothing')} actions={elsewhere}>
              <p>{t('fixing.report.nothingHint')}</p>
            </Note>
          )}
        </>
      )}
      {others.length > 0 && (
        <Disclosure label={t('fixing.report.others', { count: others.length })}>
          <Stack className={styles.opened}>{others.map(card)}</Stack>
        </Disclosure>
      )}
      {useless.length > 0 && (
        <Disclosure label={t('fixing.report.useless', { count: useless.length })}>
          <Bullets>
            {useless.map((trial, index) => (
              <li key={index}>
                <Hint>
                  {trialInWords(trial, baseline)} {'line' in trial.change && quoted(trial.change.line)}
                </Hint>
              </li>
            ))}
          </Bullets>
        </Disclosure>
      )}
      <ApplyState applying={applying} />
      {best && <ApplyCost profile={profile} />}
      <Hint>{t('fixing.report.model', { model: modelName(model) })}</Hint>
    </Stack>
  );
}
