import { useIsMutating, useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { Failure } from '@/api/failure';
import { refresh } from '@/api/queries';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { attempt } from '@/kit/toasts';

interface Props {
  problem: Failure;
  onRetry: () => void;
  /** Given where there is one profile to export. */
  onExport?: () => void;
}

/** Why the robot's conversation app cannot be used, with the way forward. */
export function AppTrouble({ problem, onRetry, onExport }: Props) {
  const { t } = useTranslation();
  const withRemedy = (label: string, remedy: () => void) => (
    <ProblemNote
      tone="warn"
      problem={problem}
      actions={
        <Button small look="primary" onClick={remedy}>
          {label}
        </Button>
      }
    />
  );
  switch (problem.code) {
    case 'appNotRunning':
      return <NotRunning onStarted={onRetry} />;
    case 'appNeedsRobot':
      return withRemedy(t('robotApp.openRobot'), () => goTo('robot'));
    case 'appTooOld':
      return onExport
        ? withRemedy(t('robotApp.export'), onExport)
        : withRemedy(t('robotApp.openProfiles'), () => goTo('profiles'));
    default:
      return <ProblemNote problem={problem} onRetry={onRetry} />;
  }
}

function NotRunning({ onStarted }: { onStarted: () => void }) {
  const { t } = useTranslation();
  // It outlasts a change of screen, and the robot's link changing as the app takes hold.
  const mutationKey = ['startApp'];
  const { mutate } = useMutation({
    mutationKey,
    async mutationFn() {
      const hasStarted = await attempt(call('startApp'));
      await Promise.all([refresh('app'), refresh('planPush')]);
      if (hasStarted) onStarted();
    },
  });
  const busy = useIsMutating({ mutationKey }) > 0;
  const start = (
    <Button small look="primary" icon={Play} busy={busy} onClick={() => mutate()}>
      {busy ? t('robotApp.starting') : t('robotApp.start')}
    </Button>
  );
  return (
    <Note role="status" title={t('robotApp.notRunning')} actions={start}>
      <p>{t('robotApp.startHint')}</p>
    </Note>
  );
}
