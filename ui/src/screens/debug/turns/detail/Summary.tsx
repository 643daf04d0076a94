import { useTranslation } from 'react-i18next';
import { useTurns } from '@/conversation/logs';
import { callsUnder, type Round, type Turn } from '@/conversation/timeline';
import { wordsOf } from '@/conversation/words';
import { Identifier } from '@/kit/code';
import { duration, moment, toolName } from '@/kit/format';
import { Card, Hint, Row } from '@/kit/layout';
import { Facts } from '@/kit/lists';
import { ShouldHaveUsed } from '../../fixing/ShouldHaveUsed';
import { OutcomeBadge } from '../OutcomeBadge';
import styles from './detail.module.css';
import { isBuiltIn, outcomeOf } from './steps';

/** What the model itself chose: a combined tool, and not its steps. */
function chosenIn(rounds: Round[]): string[] {
  const calls = rounds.flatMap(({ calls }) => callsUnder(calls));
  return [...new Set(calls.map(({ started }) => started.tool))];
}

export function Summary({ turn, previous }: { turn: Turn; previous: string | null }) {
  const { t } = useTranslation();
  const { started, ended, rounds } = turn;
  const { profile, text } = started;
  const chosen = chosenIn(rounds);
  const outcome = outcomeOf(turn);
  const model = isBuiltIn(turn) ? t('builtIn.name') : started.model;

  return (
    <Card>
      <header>
        <h1 className={styles.heard} dir="auto">
          {started.greeting ? t('debug.turn.greeting') : wordsOf(turn)}
        </h1>
        <Hint>{t('debug.turn.facts', { when: moment(started.at), profile, model })}</Hint>
      </header>
      <Facts className={styles.summary}>
        <dt>{t('debug.chose')}</dt>
        <dd>
          {chosen.length === 0 &&
            t(!ended ? 'debug.turn.notYet' : outcome === 'done' ? 'debug.noTool' : 'debug.nothing')}
          {chosen.map((tool) => (
            <p key={tool}>
              <strong>{toolName(tool)}</strong> <Identifier id={tool} />
            </p>
          ))}
        </dd>
        <dt>{t('debug.did')}</dt>
        <dd>
          <Row>
            <OutcomeBadge outcome={outcome} />
            {ended && <Hint>{duration(ended.at - started.at)}</Hint>}
          </Row>
        </dd>
        <dt>{t('debug.said')}</dt>
        <dd className={styles.said} dir="auto">
          <Said turn={turn} />
        </dd>
      </Facts>
      {ended && text && !started.greeting && (outcome === 'done' || chosen.length > 0) && (
        <Row>
          <ShouldHaveUsed profile={profile} say={text} picked={chosenIn(rounds.slice(0, 1))} previous={previous} />
        </Row>
      )}
    </Card>
  );
}

function Said({ turn }: { turn: Turn }) {
  const { t } = useTranslation();
  // A reply is stored once it is whole. Until then, only the stream has its words.
  const streamed = useTurns(turn.ended ? null : turn.started.conversation);
  const { rounds } = streamed.find(({ started }) => started.turn === turn.started.turn) ?? turn;
  const texts = rounds.map(({ text }) => text).filter(Boolean);
  return texts.join('\n') || (turn.ended ? t('debug.nothing') : t('debug.turn.notYet'));
}
