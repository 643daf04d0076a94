import { useMutation } from '@tanstack/react-query';
import { NotebookPen, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Fact } from '@/api/types';
import { Button } from '@/kit/Button';
import { Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { Card, Hint, Row, Spacer, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Empty, Loaded } from '@/kit/states';
import { attempt } from '@/kit/toasts';
import styles from '../settings.module.css';
import { eraseFacts, saveFact } from './changes';
import { FactRow } from './FactRow';

export function MemorySection() {
  const { t } = useTranslation();
  const memories = useBackend('memories');
  return (
    <Card gap={16} className={styles.section}>
      <div>
        <h2>{t('memory.title')}</h2>
        <Hint>{t('memory.description')}</Hint>
      </div>
      <Loaded query={memories}>
        {(facts) => (
          <>
            <NewFact />
            <Facts facts={facts} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function NewFact() {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const adding = useMutation({
    mutationFn: (text: string) => saveFact(null, text),
    onSuccess: (_, text) => setTyped((now) => (now === text ? '' : now)),
  });
  return (
    <Form onSubmit={() => adding.mutate(typed)}>
      <Row>
        <Input
          dir="auto"
          aria-label={t('memory.newFact')}
          placeholder={t('memory.placeholder')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" icon={Plus} disabled={!typed.trim()}>
          {t('memory.add')}
        </Button>
      </Row>
      {adding.error && adding.variables === typed && <ProblemNote problem={adding.error} />}
    </Form>
  );
}

function Facts({ facts }: { facts: Fact[] }) {
  const { t } = useTranslation();
  if (facts.length === 0) return <Empty icon={NotebookPen} title={t('memory.none')} hint={t('memory.noneHint')} />;
  return (
    <Stack gap={6}>
      <Row>
        <Hint>{t('memory.count', { count: facts.length })}</Hint>
        <Spacer />
        <Button small look="quiet" icon={Trash2} onClick={() => void attempt(eraseFacts(facts))}>
          {t('memory.eraseAll')}
        </Button>
      </Row>
      <ul aria-label={t('memory.title')}>
        {facts.map((fact) => (
          <FactRow key={fact.id} fact={fact} />
        ))}
      </ul>
    </Stack>
  );
}
