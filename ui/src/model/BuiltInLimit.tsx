import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Hint } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { useUsesBuiltIn } from './builtIn';
import styles from './model.module.css';

/** Says, while the built-in model is in use, what it will ignore. */
export function BuiltInLimit({ where, className }: { where: 'talk' | 'profile'; className?: string }) {
  const { t } = useTranslation();
  if (!useUsesBuiltIn()) return null;
  const limit = (
    <>
      {t(`builtIn.limit.${where}`)}{' '}
      <Button look="link" onClick={() => goTo('settings')}>
        {t('builtIn.limit.stronger')}
      </Button>
    </>
  );
  // Someone about to write a character must not overlook it.
  return where === 'profile' ? (
    <Note tone="accent" className={className}>
      <p className={styles.limit}>{limit}</p>
    </Note>
  ) : (
    <Hint className={clsx(styles.limit, className)}>{limit}</Hint>
  );
}
