import { useTranslation } from 'react-i18next';
import { CheckField } from '@/kit/CheckField';
import { Field, Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { Card, Hint } from '@/kit/layout';
import { addSpaceWith, useAdding } from '@/sources/adding';
import { useBrowsing } from '@/sources/browsing';
import { HubTokenField } from '../HubTokenField';
import { Outcome } from './Outcome';
import { Submit } from './Submit';

export function SpaceForm() {
  const { t } = useTranslation();
  const draft = useBrowsing((state) => state.draft);
  const running = useAdding((state) => state.forms.space?.state === 'running');
  const { space, ...options } = draft;
  const change = (part: Partial<typeof draft>) => useBrowsing.setState({ draft: { ...draft, ...part } });

  return (
    <Form onSubmit={() => addSpaceWith(space, options)}>
      <Field label={t('servers.space.name')} hint={t('servers.space.nameHint')}>
        {(control) => (
          <Input
            {...control}
            required
            spellCheck={false}
            value={space}
            onChange={(event) => change({ space: event.target.value })}
          />
        )}
      </Field>
      <CheckField
        label={t('servers.space.anySdk')}
        hint={t('servers.space.anySdkHint')}
        checked={options.anySdk}
        onChange={(anySdk) => change({ anySdk })}
      />
      <CheckField
        label={t('servers.space.shareToken')}
        hint={t('servers.token.shareHint')}
        checked={options.shareToken}
        onChange={(shareToken) => change({ shareToken })}
      />
      <Submit label={t('servers.space.submit')} busy={running} />
      <Outcome way="space" />
    </Form>
  );
}

export function TokenCard() {
  const { t } = useTranslation();
  return (
    <Card gap={4}>
      <HubTokenField />
      <Hint>{t('servers.token.why')}</Hint>
    </Card>
  );
}
