import { Check, Circle, MessageCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Added, AddStage } from '@/api/types';
import { goTo, goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { toolName } from '@/kit/format';
import { Hint } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Spinner } from '@/kit/Spinner';
import { attempt } from '@/kit/toasts';
import { activateProfile } from '@/profile/edits';
import { useAdding } from '@/sources/adding';
import { Caveats } from '@/sources/Caveats';
import { SignInWait } from '@/sources/SignIn';
import { OpenAdvanced } from './OpenAdvanced';
import styles from './spaces.module.css';

const STAGES: AddStage[] = ['checking', 'waking', 'connecting', 'listing'];
const SERVER_STAGES: AddStage[] = ['connecting', 'listing'];
const IDS_SHOWN = 3;

/** How adding this Space is going, or how it went. */
export function AddProgress({ slug }: { slug: string }) {
  const job = useAdding((state) => state.spaces[slug]);
  switch (job?.state) {
    case undefined:
      return null;
    case 'running':
      return <Stages label={slug} />;
    case 'failed':
      return (
        <ProblemNote
          problem={job.failure}
          actions={<OpenAdvanced space={slug} problem={job.failure} />}
          onRetry={job.retry}
        />
      );
    case 'done':
      return <Success added={job.result} />;
  }
}

export function Stages({ label, isServer }: { label: string; isServer?: boolean }) {
  const { t } = useTranslation();
  const reached = useAdding((state) => state.stages[label]);
  const stages = isServer ? SERVER_STAGES : STAGES.filter((stage) => stage !== 'waking' || reached?.includes(stage));
  const current = Math.max(0, stages.indexOf(reached?.at(-1) ?? 'checking'));
  return (
    <>
      <ol className={styles.stages} aria-live="polite">
        {stages.map((stage, index) => (
          <li key={stage} aria-current={index === current ? 'step' : undefined}>
            {index === current ? <Spinner /> : index < current ? <Check aria-hidden /> : <Circle aria-hidden />}
            {t(`spaces.stage.${stage}`)}
          </li>
        ))}
      </ol>
      <SignInWait label={label} />
    </>
  );
}

export function Success({ added }: { added: Added }) {
  const { t } = useTranslation();
  const { profile, tools } = added;
  const active = useBackend('status').data?.activeProfile;

  async function tryIn(profile: string) {
    if (profile === active || (await attempt(activateProfile(profile)))) goTo('talk');
  }

  const next = profile ? (
    <Button small icon={MessageCircle} onClick={() => void tryIn(profile)}>
      {t('common.goTalk')}
    </Button>
  ) : (
    <Button small onClick={() => goToProfile(null)}>
      {t('spaces.added.tickIt')}
    </Button>
  );

  return (
    <>
      <Note
        tone="good"
        role="status"
        data-testid="space-added"
        title={profile ? t('spaces.added.toProfile', { profile }) : t('spaces.added.only')}
        actions={next}
      >
        {tools.slice(0, IDS_SHOWN).map((id) => (
          <p key={id}>
            {toolName(id)} <Identifier id={id} />
          </p>
        ))}
        {tools.length > IDS_SHOWN && <Hint>{t('spaces.added.more', { count: tools.length - IDS_SHOWN })}</Hint>}
      </Note>
      <Caveats added={added} />
    </>
  );
}
