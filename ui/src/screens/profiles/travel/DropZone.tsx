import { FileDown } from 'lucide-react';
import { Portal } from 'radix-ui';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { watchDrops } from '@/api/backend';
import { Empty } from '@/kit/states';
import { readFiles, readPaths } from '@/profile/arrivals';
import styles from './travel.module.css';

/** While it is rendered, files dropped anywhere in the window are previewed for import. */
export function DropZone() {
  const { t } = useTranslation();
  const [isHovering, hover] = useState(false);
  useEffect(() => watchDrops({ hover, paths: readPaths, files: readFiles }), []);
  return (
    isHovering && (
      <Portal.Root className={styles.dropZone}>
        <Empty icon={FileDown} title={t('importing.dropNow')} hint={t('importing.dropHint')} />
      </Portal.Root>
    )
  );
}
