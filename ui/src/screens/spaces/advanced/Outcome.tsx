import { InView } from '@/kit/InView';
import { ProblemNote } from '@/kit/ProblemNote';
import { useAdding } from '@/sources/adding';
import { isCancelledSignIn, useSignInPages } from '@/sources/signingIn';
import { Stages, Success } from '../AddProgress';

/** How the last submission of a form is going, or how it went. */
export function Outcome({ way }: { way: 'space' | 'address' | 'command' }) {
  const job = useAdding((state) => state.forms[way]);
  const pages = useSignInPages((pages) => pages[job?.label ?? '']?.length ?? 0);
  if (!job || (job.state === 'failed' && isCancelledSignIn(job.failure))) return null;
  return (
    <InView step={`${job.state} ${pages}`}>
      {job.state === 'running' && <Stages label={job.label} isServer={way !== 'space'} />}
      {job.state === 'failed' && <ProblemNote problem={job.failure} />}
      {job.state === 'done' && <Success added={job.result} />}
    </InView>
  );
}
