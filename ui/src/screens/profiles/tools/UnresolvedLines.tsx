import { useTranslation } from 'react-i18next';
import type { ProfileView, Unresolved } from '@/api/types';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Growing } from '@/kit/Growing';
import { Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';
import { addMissingSpaces, useAdding } from '@/sources/adding';
import { useReview } from '@/sources/local/review';
import { ReviewDialog } from '@/sources/local/ReviewDialog';
import styles from './tools.module.css';

const FIRST_DRAWN = 20;

/** The lines of `tools.txt` that name no tool, each with its remedy. */
export function UnresolvedLines({ profile: { name, unresolved } }: { profile: ProfileView }) {
  const { t } = useTranslation();
  if (unresolved.length === 0) return null;
  return (
    <Note tone="warn" title={t('profiles.unresolved.title', { count: unresolved.length })}>
      <Growing items={unresolved} step={FIRST_DRAWN}>
        {(drawn) => drawn.map((line) => <Line key={line.id} name={name} line={line} />)}
      </Growing>
    </Note>
  );
}

function Line({ name, line: { id, remedy } }: { name: string; line: Unresolved }) {
  const { t } = useTranslation();
  const adding = useAdding((state) => state.missing[name]?.state === 'running');
  return (
    <Stack gap={4} className={styles.unresolved} role="group" aria-label={id}>
      <Identifier id={id} />
      <p>
        {t(`profiles.unresolved.${remedy.type}`, { file: 'file' in remedy ? remedy.file : '' })}{' '}
        {remedy.type === 'didYouMean' && <Identifier id={remedy.id} />}
      </p>
      <Row wrap>
        {remedy.type === 'allowLocalFile' && <ReviewButton file={remedy.file} />}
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

function ReviewButton({ file }: { file: string }) {
  const { t } = useTranslation();
  const review = useReview();
  return (
    <>
      <Button small onClick={review.open}>
        {t('local.review.action')}
      </Button>
      {review.isOpen && <ReviewDialog file={file} review={review} />}
    </>
  );
}
