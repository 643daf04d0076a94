import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { AgentInput, AgentPreview, ImportedAgent } from '@/api/types';
import { Button } from '@/kit/Button';
import { CheckField } from '@/kit/CheckField';
import { Identifier, WholeText } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { Field, Input } from '@/kit/fields';
import { inWords } from '@/kit/format';
import { InView } from '@/kit/InView';
import { Hint, Ruled, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { ProgramWarning, ServerFacts } from '@/sources/ServerFacts';
import { SignInWait } from '@/sources/SignIn';
import { allowingSignIn } from '@/sources/signingIn';

interface Props {
  agent: string;
  preview: AgentPreview;
  opener: RefObject<HTMLElement | null>;
  onImported: (imported: ImportedAgent) => void;
  onClose: () => void;
}

/** All that an agent would do, and the yes that lets it. */
export function AgentReview({ agent, preview, opener, onImported, onClose }: Props) {
  const { t } = useTranslation();
  const { name, origin, servers, prompt, inputs, model, fingerprint } = preview;
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const [useModel, setUseModel] = useState(false);
  const importing = useMutation({
    mutationFn: () => allowingSignIn([agent], () => call('importAgent', { agent, fingerprint, answers, useModel })),
    onSuccess: (imported) => onImported(imported),
  });

  return (
    <Dialog
      wide
      title={t('agents.review.title', { name })}
      description={t(`agents.review.origin.${origin}`)}
      closeLabel={importing.isPending ? t('common.close') : undefined}
      action={
        <Button type="submit" look="primary" busy={importing.isPending}>
          {t('agents.review.submit')}
        </Button>
      }
      opener={opener}
      onSubmit={() => importing.mutate()}
      onClose={onClose}
    >
      <Section title={t('agents.review.servers')}>
        {servers.length === 0 && <Hint>{t('agents.review.noServers')}</Hint>}
        {servers.map((server, index) => (
          <ServerFacts key={index} server={server} named />
        ))}
        <ProgramWarning count={servers.filter(({ isProgram }) => isProgram).length} />
      </Section>
      <Section title={t('agents.review.prompt')}>
        {prompt ? <WholeText text={prompt} /> : <Hint>{t('agents.review.noPrompt')}</Hint>}
      </Section>
      {inputs.length > 0 && (
        <Section title={t('agents.review.inputs')}>
          {inputs.map((input) => (
            <InputField
              key={input.id}
              input={input}
              value={answers[input.id] ?? ''}
              onChange={(value) => setAnswers({ ...answers, [input.id]: value })}
            />
          ))}
        </Section>
      )}
      {model && (
        <Section title={t('agents.review.model')}>
          <CheckField
            label={t('agents.review.useModel', { name: model.name || t('agents.review.firstModel') })}
            hint={t('agents.review.useModelHint', { endpoint: model.endpoint })}
            checked={useModel}
            onChange={setUseModel}
          />
        </Section>
      )}
      {!importing.isIdle && (
        <InView step={importing.status}>
          {importing.isPending && <Note role="status">{t('agents.review.working')}</Note>}
          <SignInWait label={agent} />
          {importing.error && <ProblemNote problem={importing.error} />}
        </InView>
      )}
    </Dialog>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Ruled>
      <h3>{title}</h3>
      {children}
    </Ruled>
  );
}

interface InputProps {
  input: AgentInput;
  value: string;
  onChange: (value: string) => void;
}

function InputField({ input, value, onChange }: InputProps) {
  const { t } = useTranslation();
  const { id, description, password, variable, variableIsSet, goesTo } = input;
  return (
    <Stack gap={2}>
      <Field label={description || inWords(id)} hint={variableIsSet && t('agents.review.blankUses', { variable })}>
        {(control) => (
          <Input
            {...control}
            type={password ? 'password' : 'text'}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
      </Field>
      <Hint>{goesTo.length > 0 ? t('agents.review.goesTo') : t('agents.review.goesNowhere')}</Hint>
      {goesTo.map((target, index) => (
        <Identifier key={index} id={target} />
      ))}
    </Stack>
  );
}
