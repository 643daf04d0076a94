// The parts of the download, for each screen to arrange.

import { useTranslation } from 'react-i18next';
import type { BuiltInView } from '@/api/types';
import { Button } from '@/kit/Button';
import { ProblemNote } from '@/kit/ProblemNote';
import { ProgressBar } from '@/kit/ProgressBar';
import { download, fractionHere, type Pack, pause, useStarting } from './builtIn';

interface Props {
  view: BuiltInView;
  pack?: Pack;
}

/** One button that downloads, pauses, resumes and tries again, so that the focus stays on it. */
export function DownloadButton({ view, pack = 'builtIn', small, plain }: Props & { small?: boolean; plain?: boolean }) {
  const { t } = useTranslation();
  const starting = useStarting() === pack;
  const action = view.stage ? 'pause' : view.problem ? 'retry' : view.bytesHere > 0 ? 'resume' : 'download';
  return (
    <Button
      small={small}
      look={plain || view.stage ? 'plain' : 'primary'}
      data-testid="download"
      aria-disabled={starting || view.isComplete}
      onClick={({ detail: clicks }) => {
        // The second half of a double click would undo the first.
        if (clicks > 1 || view.isComplete) return;
        if (view.stage) pause();
        else void download(pack);
      }}
    >
      {t(`builtIn.action.${action}`)}
    </Button>
  );
}

export function DownloadBar({ view, pack = 'builtIn', className }: Props & { className?: string }) {
  const { t } = useTranslation();
  if (view.stage === null && (view.isComplete || view.bytesHere === 0)) return null;
  return <ProgressBar className={className} label={t(`${pack}.progress`)} fraction={fractionHere(view)} />;
}

export function DownloadProblem({ view: { problem } }: { view: BuiltInView }) {
  return problem && <ProblemNote problem={problem} />;
}
