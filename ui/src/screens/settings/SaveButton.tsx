import { useMutation } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Row } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';

interface Props {
  icon: LucideIcon;
  label: string;
  /** Resolves to where the file went, or null if the person cancels. */
  save: () => Promise<string | null>;
  disabled?: boolean;
  /** Other buttons for the same row. */
  children?: ReactNode;
}

/** A button that saves a file, with how that went under it. */
export function SaveButton({ icon, label, save, disabled, children }: Props) {
  const { t } = useTranslation();
  const saving = useMutation({ mutationFn: save });
  return (
    <>
      <Row wrap>
        <Button icon={icon} busy={saving.isPending} disabled={disabled} onClick={() => saving.mutate()}>
          {label}
        </Button>
        {children}
      </Row>
      {saving.error && <ProblemNote problem={saving.error} />}
      {saving.data && (
        <Note tone="good" role="status" title={t('backup.saved')}>
          <Identifier id={saving.data} />
        </Note>
      )}
    </>
  );
}
