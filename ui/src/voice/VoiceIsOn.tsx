import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { Hint, Row } from '@/kit/layout';
import { turnOff } from './controls';

/** Tests and previews need the devices to themselves. */
export function VoiceIsOn({ text }: { text: string }) {
  const { t } = useTranslation();
  return (
    <Row wrap>
      <Hint>{text}</Hint>
      <Button look="link" onClick={turnOff}>
        {t('voice.turnOffLabel')}
      </Button>
    </Row>
  );
}
