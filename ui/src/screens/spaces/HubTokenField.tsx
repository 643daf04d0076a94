import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { KeyField } from '@/model/KeyField';

export function HubTokenField() {
  const { t } = useTranslation();
  const preset = useBackend('settings').data?.presets.find(({ provider }) => provider === 'huggingFace');
  return preset && <KeyField label={t('servers.token.title')} endpoint={preset.endpoint} preset={preset} />;
}
