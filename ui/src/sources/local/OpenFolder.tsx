import { FolderOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { Button } from '@/kit/Button';
import { attempt } from '@/kit/toasts';

export function OpenFolder({ file }: { file: string }) {
  const { t } = useTranslation();
  return (
    <Button small icon={FolderOpen} onClick={() => void attempt(call('showLocalFile', { file }))}>
      {t('local.openFolder')}
    </Button>
  );
}
