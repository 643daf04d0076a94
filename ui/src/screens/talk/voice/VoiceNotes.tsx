import { Mic } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { ProblemNote } from '@/kit/ProblemNote';
import { forgetVoiceFailure, missingPack, turnOff, turnOn, useVoiceRequest } from '@/voice/controls';
import { DownloadOffer } from '@/voice/DownloadOffer';
import { VoiceProblem } from '@/voice/VoiceProblem';

/** Whatever stands between the person and being heard. */
export function VoiceNotes() {
  const { t } = useTranslation();
  const { data: view, error, refetch } = useBackend('voice');
  const failure = useVoiceRequest((state) => state.failure);
  const pack = missingPack(failure);
  if (pack) return <DownloadOffer pack={pack} next={t('voice.need.thenOn')} onDismiss={forgetVoiceFailure} />;
  if (!view) return error && <ProblemNote problem={error} onRetry={refetch} />;

  const problem = failure ?? view.problem;
  return (
    <>
      {problem && (
        <VoiceProblem problem={problem}>
          {view.state.type === 'off' && (
            <>
              <Button small icon={Mic} onClick={() => void turnOn()}>
                {problem.code === 'voiceIdle' ? t('voice.turnOnAgain') : t('common.retry')}
              </Button>
              <Button small look="quiet" onClick={turnOff}>
                {t('common.close')}
              </Button>
            </>
          )}
        </VoiceProblem>
      )}
      {view.devices.problem && <VoiceProblem problem={view.devices.problem} />}
    </>
  );
}
