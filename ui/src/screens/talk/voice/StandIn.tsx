import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Disclosure } from '@/kit/Disclosure';
import { Note } from '@/kit/Note';
import { wordsOf } from '@/locales/backend';
import { useSenses } from '@/robot/senses';

const ROBOT_DEVICE = 'robot';

/** Says why the robot itself neither hears nor speaks. */
export function StandIn() {
  const { t } = useTranslation();
  const link = useSenses();
  const chosen = useBackend('settings').data?.voice;
  // Devices that the person picked stand in for nothing.
  const wantsRobot = [chosen?.microphone, chosen?.speaker].some((id) => !id || id === ROBOT_DEVICE);
  if (link?.state !== 'failing' || !wantsRobot) return null;
  const { message, advice } = wordsOf(link.problem);
  return (
    <Note role="status" tone="warn" title={t('senses.standingIn')}>
      <Disclosure label={message}>
        <p>{advice}</p>
      </Disclosure>
    </Note>
  );
}
