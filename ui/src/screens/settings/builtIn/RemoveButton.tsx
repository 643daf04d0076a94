import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { BuiltInView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { megabytes } from '@/kit/format';
import { ProblemNote } from '@/kit/ProblemNote';
import { type Pack, PACKS, refreshPack } from '@/model/builtIn';

export function RemoveButton({ pack, view, onRemoved }: { pack: Pack; view: BuiltInView; onRemoved: () => void }) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const removal = useMutation({
    mutationFn: () => call(PACKS[pack].remove),
    async onSuccess() {
      onRemoved();
      await refreshPack(pack);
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
          title={t(`${pack}.remove.title`)}
          description={t(`${pack}.remove.description`, { size: megabytes(view.bytesHere) })}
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
