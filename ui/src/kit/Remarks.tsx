import { useTranslation } from 'react-i18next';
import type { Problem } from '@/api/types';
import { Disclosure } from './Disclosure';
import { Stack } from './layout';
import { ProblemNote } from './ProblemNote';

const MOST_UNFOLDED = 2;

/** Things worth knowing that stop nothing. */
export function Remarks({ title, remarks }: { title?: string; remarks: Problem[] }) {
  const { t } = useTranslation();
  const count = remarks.length;
  if (count === 0) return null;
  const notes = (
    <Stack gap={6}>
      {remarks.map((remark, index) => (
        <ProblemNote key={index} role="note" tone="neutral" problem={remark} />
      ))}
    </Stack>
  );
  return (
    <Stack gap={5}>
      {title && <h3>{title}</h3>}
      {count > MOST_UNFOLDED ? <Disclosure label={t('common.remarks', { count })}>{notes}</Disclosure> : notes}
    </Stack>
  );
}
