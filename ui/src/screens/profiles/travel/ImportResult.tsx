import { Check } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Imported } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { ProblemNote } from '@/kit/ProblemNote';
import { closeImport, opener } from '@/profile/arrivals';
import { countsInWords } from './counts';
import styles from './travel.module.css';

export function ImportResult({ imported: { profiles, spaces, memories, problems } }: { imported: Imported }) {
  const { t } = useTranslation();
  const parts = countsInWords({ profiles: profiles.length, spaces: spaces.length, memories });
  const outcome = parts.length === 0 ? 'none' : problems.length > 0 ? 'some' : 'all';
  const [first] = profiles;

  function open() {
    if (first) goToProfile(first);
    closeImport();
  }

  return (
    <Dialog
      title={t(`importing.done.${outcome}`)}
      description={outcome === 'none' ? t('importing.done.noneHint') : t('importing.done.arrived', { parts })}
      closeLabel={t('common.close')}
      action={
        first && (
          <Button type="submit" look="primary">
            {t('importing.done.open')}
          </Button>
        )
      }
      opener={opener}
      onSubmit={open}
      onClose={closeImport}
    >
      <ul className={styles.arrived}>
        {[...profiles, ...spaces].map((name) => (
          <li key={name}>
            <Check aria-hidden />
            <span>{name}</span>
          </li>
        ))}
      </ul>
      {problems.map((problem, index) => (
        <ProblemNote key={index} problem={problem} />
      ))}
    </Dialog>
  );
}
