import { ArrowDown } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStickToBottom } from 'use-stick-to-bottom';
import { useHeld } from '@/conversation/holding';
import type { Turn } from '@/conversation/timeline';
import { IconButton } from '@/kit/Button';
import { Stack } from '@/kit/layout';
import styles from './Transcript.module.css';
import { TurnView } from './TurnView';
import { useEarlierTurns } from './useEarlierTurns';
import { Caption } from './voice/Caption';

export function Transcript({ turns, liveTurn }: { turns: Turn[]; liveTurn: Turn | undefined }) {
  const { t } = useTranslation();
  const { scrollRef, contentRef, isAtBottom, scrollToBottom, stopScroll } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  const { first, onScroll } = useEarlierTurns(turns.length, stopScroll);
  const holding = useHeld((state) => state.held !== null);
  useEffect(() => void scrollToBottom('instant'), [turns.length, holding, scrollToBottom]);

  // The voice bar and notes take room from below.
  useEffect(() => {
    const observer = new ResizeObserver(
      () => void scrollToBottom({ animation: 'instant', preserveScrollPosition: true }),
    );
    if (scrollRef.current) observer.observe(scrollRef.current);
    return () => observer.disconnect();
  }, [scrollRef, scrollToBottom]);

  return (
    <div className={styles.frame}>
      <div
        ref={scrollRef}
        className={styles.scroller}
        role="log"
        // The announcer says each reply once it is whole.
        aria-live="off"
        aria-label={t('talk.conversation')}
        tabIndex={0}
        onScroll={onScroll}
      >
        <Stack ref={contentRef} gap={16} className={styles.turns}>
          {turns.slice(first).map((turn, index) => (
            <TurnView
              key={turn.started.turn}
              turn={turn}
              live={turn === liveTurn}
              last={turn === turns.at(-1)}
              newProfile={first + index > 0 && turns[first + index - 1]?.started.profile !== turn.started.profile}
            />
          ))}
          <Caption />
        </Stack>
      </div>
      {!isAtBottom && (
        <IconButton
          look="plain"
          className={styles.latest}
          icon={ArrowDown}
          label={t('talk.latest')}
          onClick={() => void scrollToBottom('instant')}
        />
      )}
    </div>
  );
}
