import { Download, RotateCw, Settings, ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { AnyProblem } from '@/api/failure';
import { goToProfile, goToSettings } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { ProblemNote } from '@/kit/ProblemNote';
import { download } from '@/model/builtIn';
import { useAnsweringService } from '@/voice/status';

const MENDED_IN_PROFILE: AnyProblem['code'][] = ['tooManyTools', 'modelContextFull', 'modelWithoutTools'];

interface Props {
  problem: AnyProblem;
  /** It is history, which a screen reader should not call out. */
  isPast?: boolean;
  onAskAgain?: () => void;
}

/** Why a turn failed or could not start, with the way to where it is mended. */
export function TurnProblem({ problem, isPast, onAskAgain }: Props) {
  const { t } = useTranslation();
  const missing = problem.code === 'builtInMissing';
  const mendedByDownload = missing || problem.code === 'builtInDamaged';
  const mendedInVoice = Boolean(useAnsweringService()) || problem.code.startsWith('voice');

  // The question waits for the download, and is then asked again.
  function mend() {
    void download();
    onAskAgain?.();
  }

  const actions = (
    <>
      {mendedByDownload && (
        <Button small icon={missing ? Download : ShieldCheck} onClick={mend}>
          {missing ? t('builtIn.action.download') : t('builtIn.action.repair')}
        </Button>
      )}
      {/^(model|voice)/.test(problem.code) && (
        <Button small icon={Settings} onClick={() => goToSettings(mendedInVoice ? 'voice' : 'general')}>
          {t('common.openSettings')}
        </Button>
      )}
      {MENDED_IN_PROFILE.includes(problem.code) && (
        <Button small onClick={() => goToProfile(null)}>
          {t('talk.editProfile')}
        </Button>
      )}
      {onAskAgain && (
        <Button small icon={RotateCw} onClick={onAskAgain}>
          {t('talk.turn.askAgain')}
        </Button>
      )}
    </>
  );
  return <ProblemNote role={isPast ? 'note' : 'alert'} problem={problem} actions={actions} />;
}
