import { Wrench } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { ProfileView } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { useSought } from '@/calls/asking';
import { CallCard } from '@/calls/CallCard';
import styles from './pane.module.css';
import { CALL_LOOKS, callState } from '@/calls/state';
import { activityOf, type Turn } from '@/conversation/timeline';
import { wordsOf } from '@/conversation/words';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { moment } from '@/kit/format';
import { Row, Spacer } from '@/kit/layout';
import { Empty } from '@/kit/states';
import { VirtualRows } from '@/kit/VirtualRows';
import { RoundAxis } from './RoundAxis';
import { type CallRow, callRows, rowOfInterest } from './rows';
import { Weighings } from './Weighings';

interface Props {
  turns: Turn[];
  liveTurn: Turn | undefined;
  profile: ProfileView | undefined;
}

export function CallsPane({ turns, liveTurn, profile }: Props) {
  const { t } = useTranslation();
  const rows = useMemo(() => callRows(turns), [turns]);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const inBackground = rows.filter(
    (row) => row.type === 'call' && !row.isStep && callState(row.call, false) === 'background',
  ).length;

  // The list follows the calls until the person takes over, and again from the next turn or question.
  const interesting = rowOfInterest(rows, liveTurn);
  const episode = activityOf(liveTurn) === 'waiting' ? `question ${String(interesting)}` : `turn ${turns.length}`;
  const [takenOver, setTakenOver] = useState<string>();
  const takeOver = () => setTakenOver(episode);
  const isSought = useSought();
  const follow = takenOver === episode && !isSought ? undefined : interesting;

  return (
    <section className={styles.pane}>
      <Row className={styles.header}>
        <h2>{t('calls.title')}</h2>
        <Spacer />
        {inBackground > 0 && (
          <Badge {...CALL_LOOKS.background}>{t('calls.stillRunning', { count: inBackground })}</Badge>
        )}
        {profile && inBackground === 0 && (
          <Button look="link" onClick={() => goToProfile(null)}>
            {t('calls.available', { count: profile.ticked.length })}
          </Button>
        )}
      </Row>
      <div
        ref={setScroller}
        className={styles.scroller}
        role="region"
        aria-label={t('calls.title')}
        tabIndex={0}
        // React would put a wheel's update off, and the next event would pull the list back first.
        onWheelCapture={() => flushSync(takeOver)}
        onPointerDownCapture={takeOver}
        onKeyDownCapture={takeOver}
        // The focus is also put on a card when its question has been answered.
        onFocusCapture={({ target }) => target.tabIndex >= 0 && takeOver()}
      >
        <VirtualRows follow={follow} rows={rows} scroller={scroller} rowHeight={180}>
          {(row) => (
            <div className={row.isStep ? styles.step : undefined} data-testid={row.isStep ? 'step' : undefined}>
              <RowView row={row} live={row.turn === liveTurn} />
            </div>
          )}
        </VirtualRows>
        {rows.length === 0 && <Empty icon={Wrench} title={t('calls.none')} hint={t('calls.noneHint')} />}
      </div>
    </section>
  );
}

const RowView = memo(function RowView({ row, live }: { row: CallRow; live: boolean }) {
  const { t } = useTranslation();
  const { greeting, at, profile } = row.turn.started;
  switch (row.type) {
    case 'turn':
      return (
        <div className={styles.turn}>
          <h3>{greeting ? t('talk.turn.greeting') : wordsOf(row.turn)}</h3>
          <time>{moment(at)}</time>
        </div>
      );
    case 'weighings':
      return <Weighings weighings={row.turn.weighings} />;
    case 'axis':
      return <RoundAxis calls={row.calls} live={live} />;
    case 'call':
      return <CallCard call={row.call} live={live} profile={profile} />;
  }
});
