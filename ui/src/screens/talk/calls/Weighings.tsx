import { useTranslation } from 'react-i18next';
import type { Weighing } from '@/api/types';
import styles from './pane.module.css';
import { Disclosure } from '@/kit/Disclosure';
import { Stack } from '@/kit/layout';
import { ScoreBars } from '@/kit/ScoreBars';

const SCORES_SHOWN = 4;

export function Weighings({ weighings }: { weighings: Weighing[] }) {
  const { t } = useTranslation();
  return (
    <Disclosure label={t('scores.title')}>
      <Stack gap={10} className={styles.weighings}>
        {weighings.map((weighing, index) => (
          <ScoreBars key={index} weighing={weighing} most={SCORES_SHOWN} />
        ))}
      </Stack>
    </Disclosure>
  );
}
