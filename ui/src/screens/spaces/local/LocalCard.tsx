import { CircleCheck, CircleDashed, CircleX, Eye, FileCode, Hand } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { LocalFile, LocalState } from '@/api/types';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { Card, Hint, Row, Spacer, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { OpenFolder } from '@/sources/local/OpenFolder';
import { fileName, useReview } from '@/sources/local/review';
import { ReviewDialog } from '@/sources/local/ReviewDialog';
import { SourceTools, UsedBy } from '../installed/SourceFacts';
import { SourceLog } from '../installed/SourceLog';
import styles from '../spaces.module.css';
import { TickOffer } from './TickOffer';

const STATES: Record<LocalState['type'], BadgeLook> = {
  new: { icon: CircleDashed },
  changed: { tone: 'warn', icon: Hand },
  ready: { tone: 'good', icon: CircleCheck },
  unreadable: { tone: 'bad', icon: CircleX },
};

export function LocalCard({ local: { file, profile, state } }: { local: LocalFile }) {
  const { t } = useTranslation();
  const review = useReview();
  const active = useBackend('status').data?.activeProfile;
  const source = useBackend('sources').data?.sources.find(({ kind, name }) => kind === 'local' && name === file);
  const tickIn = profile ?? active;
  const problem = state.type === 'unreadable' ? state.problem : !review.isOpen && review.allowing.error;
  const awaitsReview = state.type === 'new' || state.type === 'changed';

  return (
    <Card gap={10} role="article" aria-label={file}>
      <Row gap={11}>
        <span className={styles.emblem} aria-hidden>
          <FileCode />
        </span>
        <Stack gap={1} grow>
          <h2 className={styles.title}>{fileName(file)}</h2>
          <Identifier id={file} />
        </Stack>
        <span role="status">
          <Badge {...STATES[state.type]}>{t(`local.state.${state.type}`)}</Badge>
        </span>
      </Row>

      {problem ? <ProblemNote problem={problem} /> : awaitsReview && <p>{t(`local.next.${state.type}`)}</p>}
      {state.type === 'ready' && tickIn && <TickOffer ids={state.tools} profile={tickIn} />}
      {source && source.usedBy.length > 0 && <UsedBy profiles={source.usedBy} />}
      {source && (
        <Stack gap={2}>
          <SourceTools tools={source.tools} />
          <Disclosure label={t('servers.log.title')}>
            <SourceLog name={file} />
          </Disclosure>
        </Stack>
      )}

      <Row>
        <Hint>{profile ? t('local.onlyIn', { profile }) : t('local.shared')}</Hint>
        <Spacer />
        {state.type !== 'unreadable' && (
          <>
            <OpenFolder file={file} />
            <Button small look={awaitsReview ? 'primary' : 'plain'} icon={Eye} onClick={review.open}>
              {t('local.review.action')}
            </Button>
          </>
        )}
      </Row>
      {review.isOpen && <ReviewDialog file={file} review={review} />}
    </Card>
  );
}
