import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import type { BuiltInView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { megabytes } from '@/kit/format';
import { ProblemNote } from '@/kit/ProblemNote';

export function RemoveButton({ view, onRemoved }: { view: BuiltInView; onRemoved: () => void }) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const removal = useMutation({
    mutationFn: () => call('removeModels'),
    async onSuccess() {
      onRemoved();
      await refresh('builtIn');
    },
  });

  function close() {
    setAsking(false);
    removal.reset();
  }

  return (
    <>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {t('builtIn.action.remove')}
      </Button>
      {asking && (
        <Dialog
          title={t('builtIn.remove.title')}
          description={t('builtIn.remove.description', { size: megabytes(view.bytesHere) })}
          action={
            <Button type="submit" look="danger" busy={removal.isPending}>
              {t('builtIn.action.remove')}
            </Button>
          }
          onSubmit={() => removal.mutate()}
          onClose={close}
        >
          {removal.error && <ProblemNote problem={removal.error} />}
        </Dialog>
      )}
    </>
  );
}
