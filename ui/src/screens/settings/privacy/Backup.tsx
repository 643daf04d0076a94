import { useMutation } from '@tanstack/react-query';
import { ArchiveRestore, Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { chooseBackup, saveBackup } from '@/api/files';
import { Button } from '@/kit/Button';
import { Card, Hint } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { finishRemovals } from '@/removal/pending';
import { SaveButton } from '../SaveButton';
import styles from '../settings.module.css';
import { useIsErasing } from './erasing';
import { RestoreDialog } from './RestoreDialog';
import { Restored } from './Restored';

async function chooseAndRead() {
  const path = await chooseBackup();
  return path === null ? null : { path, preview: await call('previewRestore', { path }) };
}

export function Backup() {
  const { t } = useTranslation();
  const isErasing = useIsErasing();
  const reading = useMutation({ mutationFn: chooseAndRead });
  return (
    <Card gap={14} className={styles.section}>
      <div>
        <h2>{t('backup.title')}</h2>
        <Hint>{t('backup.description')}</Hint>
      </div>
      <SaveButton
        icon={Download}
        label={t('backup.save')}
        save={() => finishRemovals().then(saveBackup)}
        disabled={isErasing}
      >
        <Button icon={ArchiveRestore} busy={reading.isPending} disabled={isErasing} onClick={() => reading.mutate()}>
          {t('backup.restore')}
        </Button>
      </SaveButton>
      {reading.error && <ProblemNote problem={reading.error} />}
      {reading.data && <RestoreDialog {...reading.data} onClose={reading.reset} />}
      <Restored />
    </Card>
  );
}
