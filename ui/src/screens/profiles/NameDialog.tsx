import { useMutation } from '@tanstack/react-query';
import { type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refresh } from '@/api/queries';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Field, Input } from '@/kit/fields';
import { ProblemNote } from '@/kit/ProblemNote';
import { flushDrafts } from '@/profile/drafts';
import { editProfile } from '@/profile/edits';

export type Naming = 'create' | 'duplicate' | 'rename';

interface Props {
  purpose: Naming;
  /** The profile to duplicate or rename. */
  name?: string;
  opener?: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function NameDialog({ purpose, name = '', opener, onClose }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(purpose === 'duplicate' ? t('profiles.duplicate.suggestion', { name }) : name);

  const naming = useMutation({
    async mutationFn() {
      await flushDrafts();
      return purpose === 'rename'
        ? editProfile('renameProfile', { name, to: typed })
        : editProfile('createProfile', { name: typed, copyOf: purpose === 'duplicate' ? name : null });
    },
    onSuccess(profile) {
      goToProfile(profile.name);
      void refresh('status');
      onClose();
    },
  });

  return (
    <Dialog
      title={t(`profiles.${purpose}.title`, { name })}
      description={t(`profiles.${purpose}.description`)}
      action={
        <Button type="submit" look="primary" busy={naming.isPending}>
          {t(`profiles.${purpose}.submit`)}
        </Button>
      }
      opener={opener}
      onSubmit={() => (purpose === 'rename' && typed === name ? onClose() : naming.mutate())}
      onClose={onClose}
    >
      <Field label={t('profiles.name')}>
        {(control) => (
          <Input {...control} dir="auto" value={typed} onChange={(event) => setTyped(event.target.value)} />
        )}
      </Field>
      {naming.error && <ProblemNote problem={naming.error} />}
    </Dialog>
  );
}
