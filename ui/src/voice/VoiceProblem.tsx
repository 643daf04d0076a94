import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnyProblem } from '@/api/failure';
import { useBackend } from '@/api/queries';
import { goToProfile, goToSettings, type SettingsTab } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { ProblemNote } from '@/kit/ProblemNote';

const ABOUT_DEVICES: AnyProblem['code'][] = ['microphoneMissing', 'speakerMissing', 'soundFailed', 'microphoneSilent'];

function mendedIn({ code }: AnyProblem, isOnline: boolean): SettingsTab | null {
  if (code === 'voiceIdle' || code === 'voiceInUse') return null;
  if (code.startsWith('voice') || code === 'badUrl' || ABOUT_DEVICES.includes(code)) return 'voice';
  // Around offline voice, the model that failed is the chosen one.
  if (code.startsWith('model')) return isOnline ? 'voice' : 'general';
  return code === 'builtInDamaged' ? 'general' : null;
}

/** Why voice stopped or could not start, with the way to where it is mended. */
export function VoiceProblem({ problem, children }: { problem: AnyProblem; children?: ReactNode }) {
  const { t } = useTranslation();
  const tab = mendedIn(problem, useBackend('settings').data?.voice.choice.service !== 'offline');
  const actions = (
    <>
      {tab && (
        <Button small icon={Settings} onClick={() => goToSettings(tab)}>
          {ABOUT_DEVICES.includes(problem.code) ? t('voice.chooseDevice') : t('common.openSettings')}
        </Button>
      )}
      {problem.code === 'voiceEnglishOnly' && (
        <Button small onClick={() => goToProfile(null)}>
          {t('talk.editProfile')}
        </Button>
      )}
      {children}
    </>
  );
  const calm = problem.code === 'voiceIdle' && ({ tone: 'neutral', role: 'status' } as const);
  return <ProblemNote problem={problem} actions={actions} {...calm} />;
}
