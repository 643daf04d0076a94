import type { ReactNode } from 'react';
import type { AnyProblem } from '@/api/failure';
import { useBackend } from '@/api/queries';
import { ProblemNote } from '@/kit/ProblemNote';
import { WayButtons } from '@/kit/WayButtons';
import { waysToMend } from '@/remedies/ways';

/** Why voice stopped or could not start, with the way to where it is mended. */
export function VoiceProblem({ problem, children }: { problem: AnyProblem; children?: ReactNode }) {
  const isOnline = useBackend('settings').data?.voice.choice.service !== 'offline';
  // The only address that voice is given is its service's.
  const code = problem.code === 'badUrl' ? 'voiceNotRealtime' : problem.code;
  const actions = (
    <>
      <WayButtons ways={waysToMend(code, isOnline)} />
      {children}
    </>
  );
  const calm = code === 'voiceIdle' && ({ tone: 'neutral', role: 'status' } as const);
  return <ProblemNote problem={problem} actions={actions} {...calm} />;
}
