import { useTranslation } from 'react-i18next';
import type { ProfileView, Unresolved } from '@/api/types';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { addMissingSpaces, useAdding } from '@/screens/spaces/adding';
import { editProfile } from '../edits';
import styles from './tools.module.css';

/** The lines of `tools.txt` that name no tool, each with its remedy. */
export function UnresolvedLines({ profile: { name, unresolved } }: { profile: ProfileView }) {
  const { t } = useTranslation();
  const abilities = unresolved.filter(({ remedy }) => remedy.type === 'robotAbility').map(({ id }) => id);
  const lines = unresolved.filter(({ remedy }) => remedy.type !== 'robotAbility');
  return (
    <>
      {lines.length > 0 && (
        <Note tone="warn" title={t('profiles.unresolved.title', { count: lines.length })}>
          {lines.map((line) => (
            <Line key={line.id} name={name} line={line} />
          ))}
        </Note>
      )}
      {abilities.length > 0 && <Hint>{t('profiles.unresolved.abilities', { ids: abilities })}</Hint>}
    </>
  );
}

function Line({ name, line: { id, remedy } }: { name: string; line: Unresolved }) {
  const { t } = useTranslation();
  const adding = useAdding((state) => state.missing[name]?.state === 'running');
  return (
    <Stack gap={4} className={styles.unresolved} role="group" aria-label={id}>
      <Identifier id={id} />
      {remedy.type === 'didYouMean' ? (
        <p>
          {t('profiles.unresolved.didYouMean')} <Identifier id={remedy.id} />
        </p>
      ) : (
        <p>{remedy.type === 'addSpace' ? t('profiles.unresolved.addSpace') : t('profiles.unresolved.none')}</p>
      )}
      <Row wrap>
        {remedy.type === 'addSpace' && (
          <Button small busy={adding} onClick={() => addMissingSpaces(name, remedy.space.alias)}>
            {t('profiles.unresolved.add')}
          </Button>
        )}
        {remedy.type === 'didYouMean' && (
          <Button small onClick={() => void attempt(editProfile('replaceTool', { name, id, with: remedy.id }))}>
            {t('profiles.unresolved.replace')}
          </Button>
        )}
        <Button small onClick={() => void attempt(editProfile('tickTools', { name, ids: [id], ticked: false }))}>
          {t('profiles.unresolved.remove')}
        </Button>
      </Row>
    </Stack>
  );
}
