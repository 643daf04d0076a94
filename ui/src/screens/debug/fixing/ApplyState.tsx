import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { InView } from '@/kit/InView';
import { Hint } from '@/kit/layout';
import { Bullets } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { RunState } from '@/rehearsal/RunState';
import { faultsInWords } from '../checks/wording';
import type { Applying } from './applying';
import { quoted } from './wording';

/** A fix on its way, or the checks that stood in its way. */
export function ApplyState({ applying }: { applying: Applying }) {
  const { t } = useTranslation();
  const { data, input, start, reset } = applying;
  if (!input || !data?.broken.length) return <RunState run={applying} />;
  const actions = (
    <>
      <Button small onClick={() => start({ ...input, insist: true })}>
        {t('fixing.apply.insist')}
      </Button>
      <Button small look="quiet" onClick={reset}>
        {t('common.notNow')}
      </Button>
    </>
  );
  return (
    <InView step="broken">
      <Note role="alert" tone="bad" title={t('fixing.apply.breaks', { count: data.broken.length })} actions={actions}>
        <Bullets>
          {data.broken.map((verdict, index) => (
            <li key={index}>{[quoted(verdict.check.say), ...faultsInWords(verdict)].join(' ')}</li>
          ))}
        </Bullets>
      </Note>
    </InView>
  );
}

/** Each check is run with the change, and again without it if it fails. */
export function ApplyCost({ profile }: { profile: string }) {
  const { t } = useTranslation();
  const cost = useBackend('checks', { profile }).data?.cost;
  if (!cost?.mayBePaid || cost.requests === 0) return null;
  return <Hint>{t('fixing.apply.paid', { count: 2 * cost.requests, model: cost.model })}</Hint>;
}
