import { type ChangeEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Disclosure } from '@/kit/Disclosure';
import { Field, Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { Stack } from '@/kit/layout';
import { addServer, useAdding } from '@/sources/adding';
import { ProgramWarning } from '@/sources/ServerFacts';
import { Outcome } from './Outcome';
import { Submit } from './Submit';
import { type Pair, ValueRows } from './ValueRows';

/** The backend runs whatever is not an address, and this form has given no warning of that. */
const WEB_ADDRESS = 'https?://\\S+';

export function ServerForm({ way }: { way: 'address' | 'command' }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState({ target: '', name: '', clientId: '', clientSecret: '' });
  const [pairs, setPairs] = useState<Pair[]>([]);
  const running = useAdding((state) => state.forms[way]?.state === 'running');

  const bind = (key: keyof typeof typed) => ({
    value: typed[key],
    spellCheck: false,
    onChange: (event: ChangeEvent<HTMLInputElement>) => setTyped({ ...typed, [key]: event.target.value }),
  });

  function submit() {
    const { target, name, clientId, clientSecret } = typed;
    const values = Object.fromEntries(pairs.filter(([name]) => name !== ''));
    const oauth = clientId ? { clientId, clientSecret: clientSecret || undefined } : undefined;
    addServer(way, { target, name, values, oauth });
  }

  return (
    <Form onSubmit={submit}>
      <Field label={t(`servers.${way}.target`)} hint={t(`servers.${way}.targetHint`)}>
        {(control) => (
          <Input
            {...control}
            {...bind('target')}
            required
            {...(way === 'address' && { type: 'url', pattern: WEB_ADDRESS })}
          />
        )}
      </Field>
      <Field label={t('servers.name')} hint={t('servers.nameHint')}>
        {(control) => <Input {...control} {...bind('name')} />}
      </Field>
      <ValueRows way={way} pairs={pairs} onChange={setPairs} />
      {way === 'command' ? (
        <ProgramWarning count={1} />
      ) : (
        <Disclosure label={t('servers.oauth.title')}>
          <Stack>
            <Field label={t('servers.oauth.clientId')}>
              {(control) => <Input {...control} {...bind('clientId')} required={typed.clientSecret !== ''} />}
            </Field>
            <Field label={t('servers.oauth.clientSecret')} hint={t('servers.oauth.hint')}>
              {(control) => <Input {...control} {...bind('clientSecret')} type="password" />}
            </Field>
          </Stack>
        </Disclosure>
      )}
      <Submit label={t(`servers.${way}.submit`)} busy={running} />
      <Outcome way={way} />
    </Form>
  );
}
