import { useMutation } from '@tanstack/react-query';
import { Radar, Usb, Wifi } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { FoundRobot } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Field, Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { Hint, Row, Stack } from '@/kit/layout';
import { FramedList } from '@/kit/lists';
import { ProblemNote } from '@/kit/ProblemNote';
import { inOneLine } from '@/locales/backend';
import { useChooseRobot } from './choosing';
import styles from './robot.module.css';

const KINDS = [
  ['lite', Usb],
  ['wireless', Wifi],
] as const;

/** The two ways to a real robot. `current` is the address in use. */
export function Finder({ current }: { current: string | null }) {
  const { t } = useTranslation();
  // A mutation, not a query: it multicasts, so nothing but a click may send it.
  const find = useMutation({ mutationFn: () => call('findRobots') });
  return (
    <Stack>
      <ul className={styles.kinds}>
        {KINDS.map(([kind, Icon]) => (
          <li key={kind}>
            <Row gap={6}>
              <Icon aria-hidden />
              <strong>{t(`robot.finder.${kind}`)}</strong>
            </Row>
            <Hint>{t(`robot.finder.${kind}Hint`)}</Hint>
          </li>
        ))}
      </ul>
      <Row gap={12}>
        <Button look="primary" icon={Radar} busy={find.isPending} onClick={() => find.mutate()}>
          {t('robot.finder.find')}
        </Button>
        <Hint role="status">{find.isPending && t('robot.finder.finding')}</Hint>
      </Row>
      {find.error && <ProblemNote tone="warn" problem={find.error} />}
      {find.data && (
        <FramedList className={styles.found} aria-label={t('robot.finder.found')}>
          {find.data.map((robot) => (
            <Found key={robot.address} robot={robot} chosen={robot.address === current} />
          ))}
        </FramedList>
      )}
      <AddressForm current={current} />
    </Stack>
  );
}

function Found({ robot: { address, name, identity, problem }, chosen }: { robot: FoundRobot; chosen: boolean }) {
  const { t } = useTranslation();
  const choose = useChooseRobot();
  const trouble = choose.error ?? problem;
  return (
    <li>
      <Stack gap={0} grow>
        <strong>{name || address}</strong>
        <Hint>
          {identity ? t('robot.finder.about', { model: t(`robot.models.${identity.model}`), address }) : address}
        </Hint>
        {trouble && <Hint>{inOneLine(trouble)}</Hint>}
      </Stack>
      {chosen ? (
        <Badge tone="accent">{t('robot.finder.chosen')}</Badge>
      ) : (
        <Button small busy={choose.isPending} onClick={() => choose.mutate(address)}>
          {t('robot.finder.use')}
        </Button>
      )}
    </li>
  );
}

function AddressForm({ current }: { current: string | null }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(current ?? '');
  const choose = useChooseRobot();
  const error = choose.error ? inOneLine(choose.error) : undefined;
  return (
    <Form onSubmit={() => choose.mutate(typed)}>
      <Field label={t('robot.finder.address')} error={error}>
        {(control) => (
          <Row>
            <Input
              {...control}
              required
              spellCheck={false}
              placeholder={t('robot.finder.example')}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit" busy={choose.isPending}>
              {t('robot.finder.connect')}
            </Button>
          </Row>
        )}
      </Field>
    </Form>
  );
}
