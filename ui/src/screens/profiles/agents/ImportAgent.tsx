import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AgentPreview, ImportedAgent } from '@/api/types';
import { useNavigation } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { AgentImported } from './AgentImported';
import { AgentPicker } from './AgentPicker';
import { AgentReview } from './AgentReview';

type Step =
  | { type: 'picking' }
  | { type: 'reviewing'; agent: string; preview: AgentPreview }
  | { type: 'imported'; imported: ImportedAgent };

/** The button that leads through choosing an agent, agreeing to it, and using its profile. */
export function ImportAgent() {
  const { t } = useTranslation();
  const [step, setStep] = useState<Step | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const close = () => setStep(null);

  function finish(imported: ImportedAgent) {
    // Someone who has gone to another screen meanwhile stays there.
    useNavigation.setState({ profile: imported.profile });
    setStep({ type: 'imported', imported });
  }

  return (
    <>
      <Button ref={opener} look="link" onClick={() => setStep({ type: 'picking' })}>
        {t('agents.open')}
      </Button>
      {step?.type === 'picking' && (
        <AgentPicker
          opener={opener}
          onRead={(agent, preview) => setStep({ type: 'reviewing', agent, preview })}
          onClose={close}
        />
      )}
      {step?.type === 'reviewing' && (
        <AgentReview agent={step.agent} preview={step.preview} opener={opener} onImported={finish} onClose={close} />
      )}
      {step?.type === 'imported' && <AgentImported imported={step.imported} opener={opener} onClose={close} />}
    </>
  );
}
