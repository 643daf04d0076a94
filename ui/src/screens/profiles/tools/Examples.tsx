import { MessageSquareQuote, X } from 'lucide-react';
import { startTransition, useOptimistic, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileView } from '@/api/types';
import { Button, IconButton } from '@/kit/Button';
import { Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { toolName } from '@/kit/format';
import { Hint, Row, Stack } from '@/kit/layout';
import { Popover } from '@/kit/Popover';
import { attempt } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';
import styles from './tools.module.css';

const NONE: string[] = [];

/** A profile's own example sentences for one tool. */
export function Examples({ id, profile: { name, notes, notesProblem } }: { id: string; profile: ProfileView }) {
  const { t } = useTranslation();
  const note = notes[id.toLowerCase()];
  const [examples, show] = useOptimistic(note?.examples ?? NONE);
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const count = examples.length;

  function save(examples: string[], onFailure?: () => void) {
    field.current?.focus();
    startTransition(async () => {
      show(examples);
      const changed = { description: note?.description ?? null, examples };
      if (!(await attempt(editProfile('saveToolNote', { name, id, note: changed })))) onFailure?.();
    });
  }

  function add() {
    const sentence = typed.trim();
    setTyped('');
    if (sentence && !examples.includes(sentence)) save([...examples, sentence], () => setTyped((now) => now || typed));
  }

  const title = t('profiles.examples.title', { tool: toolName(id) });
  const trigger = (
    <Button
      look="link"
      icon={MessageSquareQuote}
      className={styles.noteButton}
      data-testid="examples"
      data-tool={id}
      data-count={count}
      aria-label={t('profiles.examples.label', { id, text: t('profiles.examples.count', { count }) })}
      disabled={notesProblem !== null}
    >
      {t('profiles.examples.count', { count })}
    </Button>
  );

  return (
    <Popover label={title} trigger={trigger} align="start">
      <Stack gap={8} className={styles.examples}>
        <div>
          <h3>{title}</h3>
          <Hint>{t('profiles.examples.hint')}</Hint>
        </div>
        <Form onSubmit={add}>
          <Row>
            <Input
              ref={field}
              dir="auto"
              aria-label={t('profiles.examples.field')}
              placeholder={t('profiles.examples.field')}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit" disabled={!typed.trim()}>
              {t('profiles.examples.add')}
            </Button>
          </Row>
        </Form>
        <ul>
          {examples.map((sentence, index) => (
            <li key={index}>
              <span dir="auto">{sentence}</span>
              <IconButton
                small
                icon={X}
                label={t('profiles.examples.remove', { sentence })}
                onClick={() => save(examples.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ul>
      </Stack>
    </Popover>
  );
}
