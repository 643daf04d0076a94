import { useTranslation } from 'react-i18next';
import type { Added } from '@/api/types';
import { Identifier } from '@/kit/code';
import { Note } from '@/kit/Note';

/** What to know about a source that was added and works. */
export function Caveats({ added: { name, unkeptSecrets, tooOldForRobot } }: { added: Added }) {
  const { t } = useTranslation();
  return (
    <>
      {unkeptSecrets.length > 0 && (
        <Note tone="warn" title={t('servers.unkept.title', { name })}>
          <p>{t('servers.unkept.advice')}</p>
          {unkeptSecrets.map((variable) => (
            <Identifier key={variable} id={variable} />
          ))}
        </Note>
      )}
      {tooOldForRobot && <Note>{t('servers.tooOld', { name })}</Note>}
    </>
  );
}
