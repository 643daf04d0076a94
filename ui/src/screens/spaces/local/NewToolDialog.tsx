import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Field, Input } from '@/kit/fields';
import { ProblemNote } from '@/kit/ProblemNote';
import { announce } from '@/kit/toasts';

export function NewToolDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const creating = useMutation({
    mutationFn: () => call('createLocalTool', { name }),
    onSuccess({ file }) {
      announce(t('local.create.done', { file }));
      onClose();
    },
  });

  return (
    <Dialog
      title={t('local.create.action')}
      description={t('local.create.description')}
      action={
        <Button type="submit" look="primary" busy={creating.isPending}>
          {t('local.create.submit')}
        </Button>
      }
      onSubmit={() => creating.mutate()}
      onClose={onClose}
    >
      <Field label={t('local.create.name')} hint={t('local.create.nameHint')}>
        {(control) => <Input {...control} value={name} onChange={(event) => setName(event.target.value)} />}
      </Field>
      {creating.error && <ProblemNote problem={creating.error} />}
    </Dialog>
  );
}
