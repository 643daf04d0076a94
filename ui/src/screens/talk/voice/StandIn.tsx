import { useTranslation } from 'react-i18next';
import { Disclosure } from '@/kit/Disclosure';
import { Note } from '@/kit/Note';
import { useSenses } from '@/robot/senses';

/** Says why the robot itself neither hears nor speaks. */
export function StandIn() {
  const { t } = useTranslation();
  const link = useSenses();
  if (link?.state !== 'failing') return null;
  return (
    <Note role="status" tone="warn" title={t('senses.standingIn')}>
      <p>{link.problem.message}</p>
      <Disclosure label={t('senses.whatToDo')}>
        <p>{link.problem.advice}</p>
      </Disclosure>
    </Note>
  );
}
