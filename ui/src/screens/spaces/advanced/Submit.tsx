import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Hint, Row } from '@/kit/layout';

export function Submit({ label, busy }: { label: string; busy: boolean }) {
  const { t } = useTranslation();
  const profile = useBackend('status').data?.activeProfile ?? '';
  return (
    <Row wrap gap={12}>
      <Button type="submit" look="primary" busy={busy}>
        {label}
      </Button>
      <Hint>{t('servers.ticksIn', { profile })}</Hint>
    </Row>
  );
}
