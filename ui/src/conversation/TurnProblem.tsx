import { Download, RotateCw, ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { AnyProblem } from '@/api/failure';
import { Button } from '@/kit/Button';
import { ProblemNote } from '@/kit/ProblemNote';
import { WayButtons } from '@/kit/WayButtons';
import { download } from '@/model/builtIn';
import { waysToMend } from '@/remedies/ways';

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

  // The question waits for the download, and is then asked again.
  function mend() {
    void download();
    onAskAgain?.();
  }

  const actions = (
    <>
      {mendedByDownload ? (
        <Button small icon={missing ? Download : ShieldCheck} onClick={mend}>
          {missing ? t('builtIn.action.download') : t('builtIn.action.repair')}
        </Button>
      ) : (
        <WayButtons ways={waysToMend(problem.code)} />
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
