import { ArrowDown } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStickToBottom } from 'use-stick-to-bottom';
import type { Turn } from '@/conversation/timeline';
import { IconButton } from '@/kit/Button';
import { Stack } from '@/kit/layout';
import { useHeld } from './holding';
import styles from './Transcript.module.css';
import { TurnView } from './TurnView';

export function Transcript({ turns, liveTurn }: { turns: Turn[]; liveTurn: Turn | undefined }) {
  const { t } = useTranslation();
  const { scrollRef, contentRef, isAtBottom, scrollToBottom } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  // A waiting message takes room from below.
  const holding = useHeld((state) => state.held !== null);
  useEffect(() => void scrollToBottom('instant'), [turns.length, holding, scrollToBottom]);

  return (
    <div className={styles.frame}>
      <div ref={scrollRef} className={styles.scroller} role="log" aria-label={t('talk.conversation')} tabIndex={0}>
        <Stack ref={contentRef} gap={16} className={styles.turns}>
          {turns.map((turn, index) => (
            <TurnView
              key={turn.started.turn}
              turn={turn}
              live={turn === liveTurn}
              last={index === turns.length - 1}
              newProfile={index > 0 && turns[index - 1]?.started.profile !== turn.started.profile}
            />
          ))}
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
