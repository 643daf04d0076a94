import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, type Params } from '@/api/backend';
import type { EventOf } from '@/conversation/timeline';
import { Button } from '@/kit/Button';
import { Form } from '@/kit/Form';
import { InView } from '@/kit/InView';
import { Row } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { useQuestionRef } from './asking';
import styles from './calls.module.css';
import { FieldControl } from './FieldControl';
import { answerOf, fieldsOf, type Filled } from './questionFields';

/** A source's question in mid-call. It is named, so that nobody takes its words for the app's. */
export function Question({ asked, source }: { asked: EventOf<'questionAsked'>; source: string }) {
  const { t } = useTranslation();
  const question = useQuestionRef<HTMLFormElement>();
  const fields = fieldsOf(asked.schema);
  const [filled, setFilled] = useState<ReadonlyMap<string, Filled>>(new Map());
  const answering = useMutation({
    mutationFn: (answer: Params<'answerQuestion'>['answer']) => call('answerQuestion', { call: asked.call, answer }),
  });
  const title = t('calls.question.title', { source });

  return (
    <Form
      ref={question}
      aria-label={title}
      className={styles.question}
      onSubmit={() => answering.mutate(answerOf(fields, filled))}
    >
      <Note tone="warn" title={title}>
        <p className={styles.text}>{asked.message}</p>
      </Note>
      {fields.map((field) => (
        <FieldControl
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
