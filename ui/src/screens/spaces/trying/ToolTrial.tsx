import { Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { PricedTool } from '@/api/types';
import { FieldControl } from '@/calls/FieldControl';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Field, TextArea } from '@/kit/fields';
import { InView } from '@/kit/InView';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { phrase } from '@/locales/backend';
import { cancelRehearsals } from '@/rehearsal/useRehearsal';
import type { ArgumentField } from './argumentFields';
import { TriedResult } from './TriedResult';
import styles from './trying.module.css';
import type { Trial } from './useTrial';

export function ToolTrial({ tool, trial }: { tool: PricedTool; trial: Trial }) {
  const { t } = useTranslation();
  const { fields, calling } = trial;
  return (
    <>
      <Stack gap={3} className={styles.about}>
        <p dir="auto">{phrase(tool.description) || t('trying.noDescription')}</p>
        <Identifier id={tool.id} />
        <Hint>{t('trying.price', { count: tool.tokens })}</Hint>
      </Stack>
      {fields.map((field) => (
        <Argument key={field.name} field={field} trial={trial} />
      ))}
      {tool.destructive && <Note tone="warn">{t('trying.destructive')}</Note>}
      <Row>
        <Button type="submit" icon={Play} busy={calling.isPending}>
          {t('trying.run')}
        </Button>
        {calling.isPending && (
          <Button look="quiet" onClick={cancelRehearsals}>
            {t('trying.stop')}
          </Button>
        )}
      </Row>
      {calling.problem && <ProblemNote problem={calling.problem} />}
      {calling.data && calling.input && (
        <InView step="result">
          <TriedResult tried={calling.data} sent={calling.input} />
        </InView>
      )}
    </>
  );
}

function Argument({ field, trial }: { field: ArgumentField; trial: Trial }) {
  const { t } = useTranslation();
  const { name, title, description, required } = field;
  const value = trial.filled.get(name) ?? field.initial;
  if (!field.isJson) return <FieldControl field={field} value={value} onChange={(value) => trial.fill(name, value)} />;
  return (
    <Field
      label={required ? t('calls.question.required', { title }) : title}
      hint={[description, t('trying.jsonHint')].join(' ')}
      error={trial.malformed.includes(name) ? t('trying.faults.json') : undefined}
    >
      {(control) => (
        <TextArea
          {...control}
          rows={2}
          spellCheck={false}
          required={required}
          value={String(value)}
          onChange={(event) => trial.fill(name, event.target.value)}
        />
      )}
    </Field>
  );
}
