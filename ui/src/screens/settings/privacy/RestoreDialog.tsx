import { useMutation } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BackupPreview, Grant } from '@/api/types';
import { Button } from '@/kit/Button';
import { CheckField } from '@/kit/CheckField';
import { WholeText } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { FieldGroup } from '@/kit/fields';
import { moment, toolName } from '@/kit/format';
import { Hint, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import styles from '../settings.module.css';
import { restore } from './restoring';

const COUNTED = ['profiles', 'sources', 'conversations', 'memories'] as const;

interface Props {
  path: string;
  preview: BackupPreview;
  onClose: () => void;
}

export function RestoreDialog({ path, preview, onClose }: Props) {
  const { t } = useTranslation();
  const [agreed, setAgreed] = useState<Grant[]>([]);
  const restoring = useMutation({ mutationFn: () => restore(path, agreed), onSuccess: onClose });
  const { madeAt, expired, grants } = preview;

  return (
    <Dialog
      wide
      title={t('backup.dialog.title')}
      description={t('backup.dialog.description', { time: moment(madeAt) })}
      action={
        <Button look="primary" type="submit" busy={restoring.isPending}>
          {t('backup.dialog.action')}
        </Button>
      }
      onSubmit={() => restoring.mutate()}
      // Once it has begun there is no cancelling it, only Undo.
      onClose={() => !restoring.isPending && onClose()}
    >
      <dl className={styles.counts}>
        {COUNTED.map((what) => (
          <div key={what}>
            <dt>{t(`backup.dialog.${what}`)}</dt>
            <dd>{t('backup.dialog.amount', { amount: preview[what] })}</dd>
          </div>
        ))}
      </dl>
      {expired > 0 && <Note tone="warn">{t('backup.dialog.expired', { count: expired })}</Note>}
      {grants.length > 0 && (
        <FieldGroup label={t('backup.grants.title')}>
          <Stack>
            <Hint>{t('backup.grants.hint')}</Hint>
            {grants.map((grant, index) => {
              const { label, hint, lines } = describe(grant, t);
              const toggle = (on: boolean) => setAgreed(on ? [...agreed, grant] : agreed.filter((it) => it !== grant));
              return (
                <Stack key={index} gap={5} className={styles.grant}>
                  <CheckField label={label} hint={hint} checked={agreed.includes(grant)} onChange={toggle} />
                  <WholeText text={lines.filter(Boolean).join('\n')} />
                </Stack>
              );
            })}
          </Stack>
        </FieldGroup>
      )}
      {restoring.error && <ProblemNote problem={restoring.error} />}
    </Dialog>
  );
}

function describe(grant: Grant, t: TFunction): { label: string; hint?: string; lines: (string | false)[] } {
  const given = (values: string[]) => values.length > 0 && t('backup.grants.values', { names: values.join(', ') });
  switch (grant.type) {
    case 'model':
    case 'voice':
      return {
        label: t(`backup.grants.${grant.type}`),
        hint: grant.getsKey ? t('backup.grants.getsKey') : undefined,
        lines: [grant.address],
      };
    case 'robot':
      return { label: t('backup.grants.robot'), lines: [grant.address] };
    case 'program':
      return {
        label: t('backup.grants.program', { name: grant.name }),
        hint: t('backup.grants.programHint'),
        lines: [
          grant.command,
          grant.folder !== null && t('backup.grants.folder', { folder: grant.folder }),
          given(grant.values),
        ],
      };
    case 'server':
      return { label: t('backup.grants.server', { name: grant.name }), lines: [grant.address, given(grant.values)] };
    case 'hubToken':
      return { label: t('backup.grants.hubToken', { name: grant.space }), lines: [grant.address] };
    case 'unasked':
      return { label: t('backup.grants.unasked', { name: toolName(grant.tool) }), lines: [grant.tool] };
  }
}
