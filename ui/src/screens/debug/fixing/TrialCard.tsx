import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Change, Trial, Verdict } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Field, TextArea } from '@/kit/fields';
import { Card, Hint, Row, Stack } from '@/kit/layout';
import { isSame, useProfileTools } from '../checks/tools';
import type { Applying } from './applying';
import { quoted, trialInWords } from './wording';

interface Props {
  profile: string;
  trial: Trial;
  baseline: Verdict;
  applying: Applying;
  isBest: boolean;
}

export function TrialCard({ profile, trial, baseline, applying, isBest }: Props) {
  const { t } = useTranslation();
  const [edited, setEdited] = useState<Change | null>(null);
  const change = edited ?? trial.change;
  const { tools } = useProfileTools(profile);
  const was = change.type === 'describe' && tools.find(({ id }) => isSame(id, change.tool))?.description;
  const mayBeChance = trial.effect === 'maybeChance';
  return (
    <Card data-testid="trial" data-change={change.type} data-effect={trial.effect}>
      <Stack gap={5}>
        {(mayBeChance || isBest) && (
          <Row>
            <Badge tone={mayBeChance ? 'warn' : 'good'}>
              {t(mayBeChance ? 'fixing.report.chance' : 'fixing.report.best')}
            </Badge>
          </Row>
        )}
        <strong>{trialInWords(trial, baseline)}</strong>
        {'tool' in change ? <Identifier id={change.tool} /> : <p dir="auto">{quoted(change.line)}</p>}
        {mayBeChance && <Hint>{t('fixing.report.chanceHint')}</Hint>}
        {was && <Hint dir="auto">{t('fixing.report.was', { text: was })}</Hint>}
      </Stack>
      {change.type === 'describe' && (
        <Field
          label={t('fixing.report.description')}
          hint={t(edited ? 'fixing.report.edited' : 'fixing.report.descriptionHint')}
        >
          {(control) => (
            <TextArea
              {...control}
              rows={2}
              value={change.description}
              onChange={(event) => setEdited({ ...change, description: event.target.value, dropped: [] })}
            />
          )}
        </Field>
      )}
      <Row>
        <Button
          look={isBest && !mayBeChance ? 'primary' : 'plain'}
          data-testid="apply-trial"
          disabled={change.type === 'describe' && !change.description.trim()}
          busy={applying.isPending}
          onClick={() => applying.start({ change })}
        >
          {t('fixing.report.apply')}
        </Button>
      </Row>
    </Card>
  );
}
