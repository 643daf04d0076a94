import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, type Params } from '@/api/backend';
import type { EventOf } from '@/conversation/timeline';
import { Button } from '@/kit/Button';
import { CheckField } from '@/kit/CheckField';
import { Field, FieldGroup, Input, Select } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { InView } from '@/kit/InView';
import { Row } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import styles from './calls.module.css';
import { answerOf, fieldsOf, type Filled, type QuestionField } from './questionFields';

const INPUT_TYPES = new Map([
  ['email', 'email'],
  ['uri', 'url'],
  ['date', 'date'],
]);

/** A source's question in mid-call. It is named, so that nobody takes its words for the app's. */
export function Question({ asked, source }: { asked: EventOf<'questionAsked'>; source: string }) {
  const { t } = useTranslation();
  const fields = fieldsOf(asked.schema);
  const [filled, setFilled] = useState<ReadonlyMap<string, Filled>>(new Map());
  const answering = useMutation({
    mutationFn: (answer: Params<'answerQuestion'>['answer']) => call('answerQuestion', { call: asked.call, answer }),
  });
  const title = t('calls.question.title', { source });

  return (
    <Form aria-label={title} className={styles.question} onSubmit={() => answering.mutate(answerOf(fields, filled))}>
      <Note tone="warn" role="status" title={title}>
        <p className={styles.text}>{asked.message}</p>
      </Note>
      {fields.map((field) => (
        <Control
          key={field.name}
          field={field}
          value={filled.get(field.name) ?? field.initial}
          onChange={(value) => setFilled(new Map(filled).set(field.name, value))}
        />
      ))}
      {asked.fault && (
        <InView step={String(asked.seq)}>
          <Note tone="bad" role="alert" title={t('calls.question.fault')}>
            <p className={styles.text}>{asked.fault}</p>
          </Note>
        </InView>
      )}
      {answering.error && <ProblemNote problem={answering.error} />}
      <Row>
        <Button small type="submit" look="primary" busy={answering.isPending}>
          {t('calls.question.send')}
        </Button>
        <Button small onClick={() => answering.mutate(null)}>
          {t('calls.question.decline')}
        </Button>
      </Row>
    </Form>
  );
}

interface ControlProps {
  field: QuestionField;
  value: Filled;
  onChange: (value: Filled) => void;
}

function Control({ field, value, onChange }: ControlProps) {
  const { t } = useTranslation();
  const { kind, title, description, required, choices } = field;
  const label = required ? t('calls.question.required', { title }) : title;

  if (typeof value === 'boolean')
    return <CheckField label={title} hint={description} checked={value} onChange={onChange} />;
  if (Array.isArray(value)) {
    return (
      <FieldGroup label={label} hint={description}>
        {choices.map((choice) => (
          <CheckField
            key={choice.value}
            label={choice.title}
            checked={value.includes(choice.value)}
            onChange={(on) => onChange(on ? [...value, choice.value] : value.filter((other) => other !== choice.value))}
          />
        ))}
      </FieldGroup>
    );
  }

  return (
    <Field label={label} hint={description}>
      {(control) =>
        choices.length > 0 ? (
          <Select {...control} required={required} value={value} onChange={(event) => onChange(event.target.value)}>
            {field.initial === '' && <option value="">{t('calls.question.choose')}</option>}
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.title}
              </option>
            ))}
          </Select>
        ) : (
          <Input
            {...control}
            type={kind === 'text' ? INPUT_TYPES.get(field.format ?? '') : 'number'}
            step={kind === 'number' ? 'any' : undefined}
            min={field.min}
            max={field.max}
            required={required}
            // A blank field is given its default.
            placeholder={String(field.initial)}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )
      }
    </Field>
  );
}
