import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { goToProfile } from '@/app/navigation';
import type { Turn } from '@/conversation/timeline';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { toolName } from '@/kit/format';
import { Hint, Row } from '@/kit/layout';
import styles from './detail.module.css';
import { Section } from './Section';
import { callsOf, isBuiltIn, type TraceOf } from './steps';

const FIRST_SHOWN = 8;

interface Props {
  offer: TraceOf<'offer'>;
  turn: Turn;
}

export function Offer(props: Props) {
  return (
    <div className={styles.pair}>
      <Offered {...props} />
      <Withheld {...props} />
    </div>
  );
}

function Offered({ offer: { tools, instructionTokens }, turn }: Props) {
  const { t } = useTranslation();
  const used = new Set(callsOf(turn).map(({ started }) => started.tool));
  const sorted = tools.toSorted((a, b) => Number(used.has(b.id)) - Number(used.has(a.id)) || b.tokens - a.tokens);
  const total = tools.reduce((sum, { tokens }) => sum + tokens, 0);
  const hint = isBuiltIn(turn)
    ? t('debug.offer.builtInHint')
    : t('debug.offer.hint', { tools: total, instructions: instructionTokens });
  const lines = sorted.map(({ id, tokens }) => ({
    id,
    note: (
      <>
        {used.has(id) && <Badge tone="accent">{t('debug.offer.used')}</Badge>}
        <Hint>{t('debug.tokens.count', { count: tokens })}</Hint>
      </>
    ),
  }));
  return (
    <Section title={t('debug.offer.title', { count: tools.length })} hint={total ? hint : t('debug.offer.none')}>
      <ToolLines lines={lines} />
    </Section>
  );
}

function Withheld({ offer: { missing, unticked }, turn: { started } }: Props) {
  const { t } = useTranslation();
  const hasProfile = useBackend('profiles').data?.some(({ name }) => name === started.profile);
  const lines = [
    ...missing.map((id) => ({ id, note: <Badge tone="warn">{t('debug.offer.missing')}</Badge> })),
    ...unticked.map((id) => ({ id, note: <Badge>{t('debug.offer.unticked')}</Badge> })),
  ];
  const hint = lines.length > 0 ? t('debug.offer.withheldHint') : t('debug.offer.noneWithheld');
  return (
    <Section title={t('debug.offer.withheld', { count: lines.length })} hint={hint}>
      <ToolLines lines={lines} />
      {hasProfile && lines.length > 0 && (
        <Row>
          <Button small onClick={() => goToProfile(started.profile)}>
            {t('debug.offer.openProfile')}
          </Button>
        </Row>
      )}
    </Section>
  );
}

function ToolLines({ lines }: { lines: { id: string; note: ReactNode }[] }) {
  const { t } = useTranslation();
  const [all, setAll] = useState(false);
  if (lines.length === 0) return null;
  return (
    <>
      <ul className={styles.tools}>
        {lines.slice(0, all ? undefined : FIRST_SHOWN).map(({ id, note }) => (
          <li key={id} data-tool={id}>
            <div>
              {toolName(id)} <Identifier id={id} />
            </div>
            {note}
          </li>
        ))}
      </ul>
      {lines.length > FIRST_SHOWN && (
        <Row>
          <Button look="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t('calls.showLess') : t('debug.offer.showAll', { count: lines.length })}
          </Button>
        </Row>
      )}
    </>
  );
}
