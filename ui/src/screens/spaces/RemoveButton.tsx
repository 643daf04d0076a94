import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { SourceView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { announce, attempt, offerUndo } from '@/kit/toasts';
import { forgetAdd } from './adding';

/** Asks first only when profiles would lose lines, which adding the Space again would not bring back. */
export function RemoveButton({ source: { name, title, usedBy } }: { source: SourceView }) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);

  const removal = useMutation({
    mutationFn: () => call('removeSource', { name }),
    onSuccess({ profiles }) {
      forgetAdd(name);
      const message = t('spaces.remove.done', { title });
      if (profiles.length > 0) announce(message);
      else offerUndo(message, () => void attempt(call('addSpace', { space: name, tickIn: { type: 'nowhere' } })));
    },
  });

  function remove() {
    setAsking(false);
    void attempt(removal.mutateAsync());
  }

  return (
    <>
      <Button small icon={Trash2} busy={removal.isPending} onClick={usedBy.length > 0 ? () => setAsking(true) : remove}>
        {t('spaces.remove.action')}
      </Button>
      {asking && (
        <Dialog
          title={t('spaces.remove.title', { title })}
          description={t('spaces.remove.description', { count: usedBy.length })}
          action={
            <Button type="submit" look="danger">
              {t('spaces.remove.action')}
            </Button>
          }
          onSubmit={remove}
          onClose={() => setAsking(false)}
        >
          <strong>{t('common.list', { items: usedBy })}</strong>
        </Dialog>
      )}
    </>
  );
}
