import { startTransition, useEffect, useOptimistic, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refreshTopic } from '@/api/queries';
import type { HubToken } from '@/api/types';
import { Disclosure } from '@/kit/Disclosure';
import { Hint, Row, Stack } from '@/kit/layout';
import { attempt } from '@/kit/toasts';
import { Switch } from '@/kit/toggles';
import { useBrowsing } from '@/sources/browsing';
import { HubTokenField } from '../HubTokenField';
import styles from './installed.module.css';

interface Props {
  name: string;
  token: HubToken;
}

export function TokenSharing({ name, token }: Props) {
  const { t } = useTranslation();
  const sought = useBrowsing((state) => state.tokenOf === name);
  return (
    <Disclosure
      label={token === 'withheld' ? t('servers.token.withheld') : t('servers.token.shared')}
      startOpen={sought}
    >
      <Stack gap={8} className={styles.token}>
        {token === 'needed' ? <Hint>{t('servers.token.needed')}</Hint> : <ShareSwitch name={name} token={token} />}
        {token !== 'withheld' && <HubTokenField />}
      </Stack>
    </Disclosure>
  );
}

function ShareSwitch({ name, token }: Props) {
  const { t } = useTranslation();
  const [shared, showShared] = useOptimistic(token === 'shared');
  const control = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (useBrowsing.getState().tokenOf !== name) return;
    control.current?.scrollIntoView({ block: 'center' });
    useBrowsing.setState({ tokenOf: null });
  }, [name]);

  function setShared(share: boolean) {
    startTransition(async () => {
      showShared(share);
      await attempt(call('shareHubToken', { name, share }));
      await refreshTopic('sources');
    });
  }

  return (
    <Stack ref={control} gap={4}>
      <Row>
        <Switch label={t('servers.token.share')} checked={shared} onCheckedChange={setShared} />
      </Row>
      <Hint>{t('servers.token.shareHint')}</Hint>
    </Stack>
  );
}
