import { CircleStop, Mic } from 'lucide-react';
import { VisuallyHidden } from 'radix-ui';
import { Fragment, memo } from 'react';
import { useTranslation } from 'react-i18next';
import { openTurn } from '@/app/navigation';
import { goToQuestion } from '@/calls/asking';
import { CALL_LOOKS, callState } from '@/calls/state';
import { activityOf, type Call, callsUnder, type Turn } from '@/conversation/timeline';
import { TurnProblem } from '@/conversation/TurnProblem';
import { wordsOf } from '@/conversation/words';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { toolName } from '@/kit/format';
import { Hint, Row, Stack } from '@/kit/layout';
import { LongText } from '@/kit/LongText';
import { Spinner } from '@/kit/Spinner';
import { useReading } from '@/model/reading';
import { MissingTool } from './MissingTool';
import { greet, say } from './speaking';
import styles from './Transcript.module.css';

interface Props {
  turn: Turn;
  live: boolean;
  last: boolean;
  /** The turn before it had another profile. */
  newProfile: boolean;
}

export const TurnView = memo(function TurnView({ turn, live, last, newProfile }: Props) {
  const { t } = useTranslation();
  const { text, greeting, spoken, profile } = turn.started;
  return (
    <Stack gap={8}>
      {newProfile && <Hint className={styles.aside}>{t('talk.turn.profile', { profile })}</Hint>}
      {greeting ? (
        <Hint className={styles.aside}>{t('talk.turn.greeting')}</Hint>
      ) : (
        <>
          <VisuallyHidden.Root>{t('talk.turn.you')}</VisuallyHidden.Root>
          <p className={styles.said} dir="auto" data-testid="said">
            {spoken && <Mic className={styles.mark} role="img" aria-label={t('voice.spoken')} />}
            {text ? <LongText text={text} /> : <i>{wordsOf(turn)}</i>}
          </p>
        </>
      )}
      <VisuallyHidden.Root>{t('talk.turn.reachy')}</VisuallyHidden.Root>
      {turn.rounds.map((round, index) => (
        <Fragment key={index}>
          {round.text.trim() && (
            <p className={styles.reply} dir="auto" data-testid="reply" aria-busy={live && round.streaming}>
              <LongText text={round.text.trim()} />
            </p>
          )}
          {round.calls.length > 0 && <CallChips calls={callsUnder(round.calls)} live={live} />}
        </Fragment>
      ))}
      <Ending turn={turn} live={live} last={last} />
      {!live && (
        <Row wrap gap={12} className={styles.next}>
          <Button
            look="link"
            className={styles.why}
            title={t('talk.turn.whyHint')}
            onClick={() => openTurn(turn.started.conversation, turn.started.turn)}
          >
            {t('talk.turn.why')}
          </Button>
          {last && <MissingTool turn={turn} />}
        </Row>
      )}
    </Stack>
  );
});

/** A reminder of where tools came in. The calls pane has the whole story. */
function CallChips({ calls, live }: { calls: Call[]; live: boolean }) {
  return (
    <Row wrap gap={5} aria-hidden>
      {calls.map((call) => (
        <Badge key={call.started.call} {...CALL_LOOKS[callState(call, live)]}>
          {toolName(call.started.tool)}
        </Badge>
      ))}
    </Row>
  );
}

function Ending({ turn, live, last }: Omit<Props, 'newProfile'>) {
  const { t } = useTranslation();
  const { started, rounds, ended } = turn;

  if (!ended) {
    if (!live) return <Hint>{t('talk.turn.interrupted')}</Hint>;
    const activity = activityOf(turn);
    if (activity === 'waiting') return <Waiting />;
    return activity === 'thinking' && <Thinking />;
  }
  if (ended.problem) {
    const askAgain = () => void (started.greeting ? greet() : say(started.text));
    return (
      <TurnProblem
        problem={ended.problem}
        isPast={!last}
        onAskAgain={last && (started.greeting || started.text) ? askAgain : undefined}
      />
    );
  }
  if (ended.reason === 'stopped') {
    return (
      <Row>
        <Badge icon={CircleStop}>{t('talk.turn.stopped')}</Badge>
      </Row>
    );
  }
  return rounds.every(({ text }) => !text.trim()) && <Hint>{t('talk.turn.silent')}</Hint>;
}

function Thinking() {
  const { t } = useTranslation();
  const reading = useReading();
  return (
    <Row gap={6} className={styles.working} aria-hidden>
      <Spinner />
      {reading ? t('talk.turn.reading', reading) : t('talk.turn.thinking')}
    </Row>
  );
}

function Waiting() {
  const { t } = useTranslation();
  return (
    <Row wrap gap={4}>
      <Hint>{t('talk.turn.waiting')}</Hint>
      <Button look="link" onClick={goToQuestion}>
        {t('talk.turn.goToQuestion')}
      </Button>
    </Row>
  );
}
