import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { ServerSummary } from '@/api/types';
import { Button } from '@/kit/Button';
import { Field, TextArea } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { InView } from '@/kit/InView';
import { Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { addPastedServers, forgetPasted, useAdding } from '@/sources/adding';
import { ProgramWarning, ServerFacts } from '@/sources/ServerFacts';
import { Stages, Success } from '../AddProgress';
import styles from './advanced.module.css';
import { Submit } from './Submit';

export function PasteForm() {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const running = useAdding((state) => state.pasted?.state === 'running');
  const preview = useMutation({ mutationFn: () => call('previewServers', { text }), onMutate: forgetPasted });
  const servers = preview.data;

  function add(servers: ServerSummary[]) {
    const names = servers.map(({ name }) => name);
    addPastedServers(text, names);
    preview.reset();
  }

  return (
    <Form className={styles.code} onSubmit={() => (servers ? add(servers) : preview.mutate())}>
      <Field label={t('servers.pasted.text')}>
        {(control) => (
          <TextArea
            {...control}
            required
            rows={8}
            spellCheck={false}
            value={text}
            onChange={(event) => {
              // A yes is only ever to the text that was shown.
              preview.reset();
              setText(event.target.value);
            }}
          />
        )}
      </Field>
      {servers ? (
        <InView step={preview.status}>
          {servers.map((server) => (
            <ServerFacts key={server.name} server={server} named />
          ))}
          <ProgramWarning count={servers.filter(({ isProgram }) => isProgram).length} />
          <Submit label={t('servers.pasted.submit', { count: servers.length })} busy={false} />
        </InView>
      ) : (
        <Row>
          <Button type="submit" busy={preview.isPending || running}>
            {t('servers.pasted.preview')}
          </Button>
        </Row>
      )}
      {preview.error && (
        <InView step={preview.status}>
          <ProblemNote problem={preview.error} />
        </InView>
      )}
      <Results />
    </Form>
  );
}

function Results() {
  const job = useAdding((state) => state.pasted);
  if (!job) return null;
  if (job.state === 'failed') return <ProblemNote problem={job.failure} />;
  return (
    <InView step={job.state}>
      {job.names.map((name) => {
        const result = job.state === 'done' ? job.result.find((server) => server.name === name) : undefined;
        return (
          <Stack key={name} gap={5} role="group" aria-label={name}>
            <strong>{name}</strong>
            {job.state === 'running' && <Stages label={name} isServer />}
            {result?.added && <Success added={result.added} />}
            {result?.problem && <ProblemNote problem={result.problem} />}
          </Stack>
        );
      })}
    </InView>
  );
}
