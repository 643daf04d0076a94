import { useTranslation } from 'react-i18next';
import { call, type Params } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { Pick } from '@/api/types';
import { Button } from '@/kit/Button';
import { Field, Input } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { Card, Hint, Row } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { cancelRehearsals, useRehearsal } from '@/rehearsal/useRehearsal';
import { useProfileOr } from '../checks/ProfileField';
import { PickView } from './PickView';
import styles from './scratch.module.css';
import { SideFields } from './SideFields';
import { modelOf, serviceOf, type Side, usePad } from './sides';

const toolsOf = ({ calls }: Pick) =>
  calls
    .map(({ tool }) => tool)
    .sort()
    .join();

function useSide(key: 'first' | 'second') {
  const side = usePad((pad) => pad[key]);
  const profile = useProfileOr(side.profile) ?? '';
  const model = modelOf(side, serviceOf(useBackend('settings').data?.model));
  const asking = useRehearsal((params: Params<'pickTools'>) => call('pickTools', params));
  const mayBePaid = useBackend('pickCost', { model }).data?.mayBePaid;

  function change(part: Partial<Side>) {
    usePad.setState({ [key]: { ...side, ...part } });
    asking.reset();
  }

  return { key, side, profile, model, mayBePaid, asking, change };
}

export function ScratchTab() {
  const { t } = useTranslation();
  const say = usePad((pad) => pad.say);
  const sides = [useSide('first'), useSide('second')];
  const paid = sides.filter(({ mayBePaid }) => mayBePaid).length;
  const [first, second] = sides.map(({ asking }) => asking.data && toolsOf(asking.data));
  const isAsking = sides.some(({ asking }) => asking.isPending);

  function ask() {
    for (const { asking, profile, model } of sides) asking.start({ profile, model, say });
  }

  return (
    <Form onSubmit={ask}>
      <Field label={t('checks.scratch.say')} hint={t('checks.scratch.hint')}>
        {(control) => (
          <Row>
            <Input
              {...control}
              dir="auto"
              placeholder={t('checks.scratch.placeholder')}
              value={say}
              onChange={(event) => usePad.setState({ say: event.target.value })}
            />
            <Button look="primary" type="submit" disabled={!say.trim()} busy={isAsking}>
              {t('checks.scratch.ask')}
            </Button>
            {isAsking && <Button onClick={cancelRehearsals}>{t('common.cancel')}</Button>}
          </Row>
        )}
      </Field>
      {paid > 0 && <Note tone="warn">{t('checks.scratch.paid', { count: paid })}</Note>}
      {first !== undefined && second !== undefined && (
        <Note role="status" tone={first === second ? 'neutral' : 'accent'}>
          {t(first !== second ? 'checks.scratch.different' : first ? 'checks.scratch.same' : 'checks.scratch.sameNone')}
        </Note>
      )}
      <div className={styles.sides}>
        {sides.map(({ key, side, profile, asking, change }) => (
          <Card key={key} role="group" aria-label={t(`checks.scratch.${key}`)}>
            <SideFields side={side} profile={profile} onChange={change} />
            <div className={styles.answer}>
              {!asking.isPending && !asking.problem && !asking.data && <Hint>{t('checks.scratch.waiting')}</Hint>}
              {asking.isPending && <Loading label={t('checks.scratch.asking')} />}
              {asking.problem && <ProblemNote problem={asking.problem} />}
              {asking.data && <PickView pick={asking.data} />}
            </div>
          </Card>
        ))}
      </div>
    </Form>
  );
}
