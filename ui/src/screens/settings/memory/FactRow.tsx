import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Fact } from '@/api/types';
import { Button, IconButton } from '@/kit/Button';
import { Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { Row } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { attempt } from '@/kit/toasts';
import { eraseFacts, rewriteFact } from './changes';
import styles from './memory.module.css';

export function FactRow({ fact }: { fact: Fact }) {
  const { t } = useTranslation();
  const { text } = fact;
  const [editing, setEditing] = useState(false);
  const pencil = useRef<HTMLButtonElement>(null);

  function close() {
    flushSync(() => setEditing(false));
    pencil.current?.focus();
  }

  return (
    <li className={styles.fact}>
      {editing ? (
        <Editor fact={fact} onClose={close} />
      ) : (
        <Row gap={2}>
          <p className={styles.text} dir="auto">
            {text}
          </p>
          <IconButton ref={pencil} icon={Pencil} label={t('memory.edit', { text })} onClick={() => setEditing(true)} />
          <IconButton
            icon={Trash2}
            label={t('memory.erase', { text })}
            onClick={() => void attempt(eraseFacts([fact]))}
          />
        </Row>
      )}
    </li>
  );
}

function Editor({ fact, onClose }: { fact: Fact; onClose: () => void }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(fact.text);
  const saving = useMutation({ mutationFn: () => rewriteFact(fact, typed), onSuccess: onClose });
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // An Escape that nothing claims stops the robot.
    event.preventDefault();
    onClose();
  }

  return (
    <Form onSubmit={() => saving.mutate()} onKeyDown={closeOnEscape}>
      <Row>
        <Input
          ref={input}
          dir="auto"
          aria-label={t('memory.fact')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button type="submit" look="primary" busy={saving.isPending}>
          {t('memory.save')}
        </Button>
      </Row>
      {saving.error && <ProblemNote problem={saving.error} />}
    </Form>
  );
}
