import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { SourceView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Hint } from '@/kit/layout';
import { announce, attempt, offerUndo } from '@/kit/toasts';
import { forgetAdd } from '@/sources/adding';

/** Asks first unless it is an unused Space, which Undo can add again. */
export function RemoveButton({ source: { name, title, usedBy, server, hubToken } }: { source: SourceView }) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const profiles = useBackend('profiles').data ?? [];
  const bundled = new Set(profiles.filter(({ origin }) => origin === 'bundled').map(({ name }) => name));
  const keeping = usedBy.filter((user) => bundled.has(user));
  const losing = usedBy.filter((user) => !bundled.has(user));
  const asksFirst = usedBy.length > 0 || server !== null || hubToken === 'shared';

  function addAgain() {
    // It had an MCP server a moment ago, whatever it is made with.
    const options = { anySdk: true, shareToken: false };
    void attempt(call('addSpace', { space: name, tickIn: { type: 'nowhere' }, options }));
  }

  const removal = useMutation({
    mutationFn: () => call('removeSource', { name }),
    onSuccess() {
      forgetAdd(name);
      const message = t('spaces.remove.done', { title });
      if (asksFirst) announce(message);
      else offerUndo(message, addAgain);
    },
  });

  function remove() {
    setAsking(false);
    void attempt(removal.mutateAsync());
  }

  return (
    <>
      <Button small icon={Trash2} busy={removal.isPending} onClick={asksFirst ? () => setAsking(true) : remove}>
        {t('spaces.remove.action')}
      </Button>
      {asking && (
        <Dialog
          title={t('spaces.remove.title', { title })}
          description={server ? t('spaces.remove.serverDescription') : t('spaces.remove.description')}
          action={
            <Button type="submit" look="danger">
              {t('spaces.remove.action')}
            </Button>
          }
          onSubmit={remove}
          onClose={() => setAsking(false)}
        >
          {losing.length > 0 && <strong>{t('spaces.remove.losing', { profiles: losing })}</strong>}
          {keeping.length > 0 && (
            <Hint>{t('spaces.remove.keeping', { profiles: keeping, count: keeping.length })}</Hint>
          )}
        </Dialog>
      )}
    </>
  );
}
