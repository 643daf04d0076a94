// The parts of a call that ask something of the person.

import { Check } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { Code } from '@/api/types';
import { Button } from '@/kit/Button';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { WayButtons } from '@/kit/WayButtons';
import { editProfile } from '@/profile/edits';
import { waysToMend } from '@/remedies/ways';
import { showTokenOf } from '@/sources/browsing';
import { SignInButton } from '@/sources/SignIn';
import { useQuestionRef } from './asking';

export function Approval({ id }: { id: number }) {
  const { t } = useTranslation();
  const question = useQuestionRef<HTMLDivElement>();
  const decide = (allow: boolean) => void attempt(call('decide', { call: id, allow }));
  const answers = (
    <>
      <Button small look="primary" onClick={() => decide(true)}>
        {t('calls.approval.allow')}
      </Button>
      <Button small onClick={() => decide(false)}>
        {t('calls.approval.deny')}
      </Button>
    </>
  );
  const title = t('calls.approval.question');
  return <Note ref={question} tone="warn" role="group" aria-label={title} title={title} actions={answers} />;
}

interface RemedyProps {
  code: Code;
  tool: string;
  source: string | null;
  profile: string;
}

/** What can be done, from its card, about a call that failed. */
export function Remedy({ code, tool, source: name, profile }: RemedyProps) {
  const { t } = useTranslation();
  const source = useBackend('sources').data?.sources.find((source) => source.name === name);
  if (code === 'toolNotTicked') return <TickIt tool={tool} profile={profile} />;
  if (code === 'signInNeeded' && source && source.health.state !== 'ready') return <SignInButton name={source.name} />;
  if (code !== 'gpuQuotaSpent' || source?.hubToken !== 'withheld') return <WayButtons ways={waysToMend(code)} />;
  return (
    <Button small onClick={() => showTokenOf(source.name)}>
      {t('servers.token.offer')}
    </Button>
  );
}

function TickIt({ tool, profile: name }: { tool: string; profile: string }) {
  const { t } = useTranslation();
  const ticked = useBackend('profile', { name }).data?.ticked;
  if (!ticked) return null;
  if (ticked.includes(tool)) return <strong role="status">{t('calls.tickedNow')}</strong>;
  return (
    <Button
      small
      icon={Check}
      onClick={() => void attempt(editProfile('tickTools', { name, ids: [tool], ticked: true }))}
    >
      {t('calls.tickIt')}
    </Button>
  );
}
