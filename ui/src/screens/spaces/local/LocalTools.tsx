import { FileCode, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Empty, Loaded } from '@/kit/states';
import { LocalCard } from './LocalCard';
import { NewToolDialog } from './NewToolDialog';

export function LocalTools() {
  const { t } = useTranslation();
  const files = useBackend('localFiles');
  const [creating, setCreating] = useState(false);
  return (
    <Stack gap={14}>
      <Row>
        <Hint>{t('local.description')}</Hint>
        <Spacer />
        <Button look={files.data?.length === 0 ? 'primary' : 'plain'} icon={Plus} onClick={() => setCreating(true)}>
          {t('local.create.action')}
        </Button>
      </Row>
      <Loaded query={files}>{(files) => files.map((local) => <LocalCard key={local.file} local={local} />)}</Loaded>
      {files.data?.length === 0 && <Empty icon={FileCode} title={t('local.none')} hint={t('local.noneHint')} />}
      {creating && <NewToolDialog onClose={() => setCreating(false)} />}
    </Stack>
  );
}
