// What went to a model or a tool's server, and what came back.

import { useTranslation } from 'react-i18next';
import type { Exchange, JsonValue } from '@/api/types';
import { CodeBlock } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { Hint, Stack } from '@/kit/layout';
import type { TraceOf } from './steps';

function Json({ label, value }: { label: string; value: JsonValue }) {
  return <CodeBlock label={label} text={JSON.stringify(value, null, 2)} />;
}

function Raw({ label, value }: { label: string; value: JsonValue }) {
  return (
    <Disclosure label={label}>
      <Json label={label} value={value} />
    </Disclosure>
  );
}

export function ExchangeView({ exchange }: { exchange: Exchange }) {
  const { t } = useTranslation();
  const counts = { read: exchange.tokensIn, written: exchange.tokensOut };
  return (
    <Stack gap={2}>
      <p>{t(exchange.isEstimate ? 'debug.time.tokensEstimated' : 'debug.time.tokens', counts)}</p>
      <Raw label={t('debug.time.request')} value={exchange.request} />
      {exchange.reply === null ? (
        <Hint>{t('debug.time.refused')}</Hint>
      ) : (
        <Raw label={t('debug.time.reply')} value={exchange.reply} />
      )}
    </Stack>
  );
}

export function Traffic({ messages }: { messages: TraceOf<'traffic'>[] }) {
  const { t } = useTranslation();

  function subject(message: JsonValue): string {
    const fields = typeof message === 'object' && !Array.isArray(message) ? message : null;
    if (typeof fields?.method === 'string') return fields.method;
    return fields?.error ? t('debug.time.error') : t('debug.time.result');
  }

  return (
    <Stack gap={2}>
      <h3>{t('debug.time.traffic')}</h3>
      {messages.map(({ isSent, message }, index) => (
        <Raw
          key={index}
          label={t(isSent ? 'debug.time.sent' : 'debug.time.received', { what: subject(message) })}
          value={message}
        />
      ))}
    </Stack>
  );
}
