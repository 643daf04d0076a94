// What a server starts or contacts, always in full.

import { useTranslation } from 'react-i18next';
import type { ServerSummary } from '@/api/types';
import { Identifier, WholeText } from '@/kit/code';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';

/** Where an address's own secrets are kept. A program's variables are always shown, whatever their names. */
const INTERNAL = ['OAUTH', 'URL'];

export function ServerFacts({ server, named }: { server: ServerSummary; named?: boolean }) {
  const { t } = useTranslation();
  const values = server.values.filter((value) => server.isProgram || !INTERNAL.includes(value));
  return (
    <Stack gap={4}>
      <Row wrap>
        {named && <strong>{server.name}</strong>}
        <Hint>{server.isProgram ? t('servers.starts') : t('servers.contacts')}</Hint>
      </Row>
      <WholeText text={server.target} />
      {values.length > 0 && (
        <Row wrap>
          <Hint>{t('servers.given')}</Hint>
          {values.map((value) => (
            <Identifier key={value} id={value} />
          ))}
        </Row>
      )}
    </Stack>
  );
}

export function ProgramWarning({ count }: { count: number }) {
  const { t } = useTranslation();
  if (count === 0) return null;
  return (
    <Note tone="warn" title={t('servers.warning.title', { count })}>
      <p>{t('servers.warning.advice')}</p>
    </Note>
  );
}
