import { Pencil, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { Check, CheckList, Verdict } from '@/api/types';
import { Button, IconButton } from '@/kit/Button';
import { Select } from '@/kit/fields';
import { Row, Stack } from '@/kit/layout';
import { CostNote, RunState } from '@/rehearsal/RunState';
import { useRehearsal } from '@/rehearsal/useRehearsal';
import { ExperimentDialog } from '../fixing/ExperimentDialog';
import { CheckRow } from './CheckRow';
import { removeCheck } from './swapping';
import { Tally } from './Tally';
import { without } from './tools';

const REPEATS = [1, 3, 5, 10, 20];

/** The tools that a failed run used in place of the right ones are the suspects. */
function withRivals({ check, sample }: Verdict): Check {
  const rivals = new Set(
    without(
      sample.calls.map(({ tool }) => tool),
      [...check.expect, ...check.forbid],
    ),
  );
  return { ...check, forbid: [...check.forbid, ...rivals] };
}

interface Props {
  profile: string;
  list: CheckList;
  onEdit: (check: Check) => void;
}

export function CheckRunner({ profile, list: { checks, cost }, onEdit }: Props) {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(1);
  const [suspect, setSuspect] = useState<Check | null>(null);
  const repeats = cost.isDeterministic ? 1 : wanted;
  const view = useBackend('profile', { name: profile }).data;
  // Verdicts hold only for the profile and model that they were reached with.
  const setup = JSON.stringify([view?.instructions, view?.ticked, view?.notes, cost.model]);
  const run = useRehearsal(async () => ({ setup, verdicts: await call('runChecks', { profile, repeats }) }));
  const reached = run.data?.setup === setup ? run.data.verdicts : [];
  const byCheck = new Map(reached.map((verdict) => [JSON.stringify(verdict.check), verdict]));
  const verdicts = checks.map((check) => byCheck.get(JSON.stringify(check)));
  return (
    <Stack>
      <Row wrap>
        <Button look="primary" icon={Play} data-testid="run-checks" busy={run.isPending} onClick={() => run.start()}>
          {t('checks.run')}
        </Button>
        {!cost.isDeterministic && (
          <div>
            <Select
              aria-label={t('checks.repeats')}
              value={wanted}
              onChange={(event) => setWanted(Number(event.target.value))}
            >
              {REPEATS.map((count) => (
                <option key={count} value={count}>
                  {t('checks.times', { count })}
                </option>
              ))}
            </Select>
          </div>
        )}
        <CostNote cost={cost} times={repeats} />
      </Row>
      <RunState run={run} />
      {verdicts.every((verdict) => verdict !== undefined) && <Tally verdicts={verdicts} />}
      <Stack gap={8}>
        {checks.map((check, index) => {
          const verdict = verdicts[index];
          const remedy = verdict && (
            <Button small onClick={() => setSuspect(withRivals(verdict))}>
              {t('fixing.wrong.start')}
            </Button>
          );
          return (
            <CheckRow key={index} check={check} verdict={verdict} remedy={remedy}>
              <IconButton icon={Pencil} label={t('checks.edit', { say: check.say })} onClick={() => onEdit(check)} />
              <IconButton
                icon={Trash2}
                label={t('checks.remove', { say: check.say })}
                onClick={() => void removeCheck(profile, check)}
              />
            </CheckRow>
          );
        })}
      </Stack>
      {suspect && (
        <ExperimentDialog profile={profile} say={suspect.say} check={suspect} onClose={() => setSuspect(null)} />
      )}
    </Stack>
  );
}
