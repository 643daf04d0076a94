import { Fragment, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { Facts } from '@/kit/lists';
import { LongText } from '@/kit/LongText';
import styles from './calls.module.css';
import { type Fact, factsInText, inGroups } from './facts';

interface Fold {
  lines: number;
  characters: number;
}

/** Roomier, since the person may be asked to agree to them. */
export const ARGUMENTS_FOLD: Fold = { lines: 4, characters: 220 };
/** Small enough for two calls to be in view together. */
const RESULT_FOLD: Fold = { lines: 3, characters: 60 };
const TEXT_FOLD: Fold = { lines: 3, characters: 170 };
/** More lines than this read better, and draw faster, as the text they came from. */
const MOST_FACTS = 400;
/** A longer text would take too long to search for facts. */
const LONGEST_WITH_FACTS = 200_000;

function folded(text: string, { lines, characters }: Fold): string {
  const start = text.slice(0, characters).split('\n').slice(0, lines).join('\n');
  return start === text ? text : `${start.trimEnd()}…`;
}

export function FoldedFacts({ facts, fold }: { facts: Fact[]; fold: Fold }) {
  const [open, setOpen] = useState(false);
  const long = facts.length > fold.lines || facts.some(({ value }) => folded(value, fold) !== value);
  return (
    <>
      {inGroups(open ? facts : facts.slice(0, fold.lines)).map(({ group, members }, index) => (
        <Fragment key={index}>
          {group && <p className={styles.group}>{group}</p>}
          <Facts className={styles.facts}>
            {members.map(({ label, value }, index) => (
              <Fragment key={index}>
                <dt>{label}</dt>
                <dd className={styles.text}>
                  <LongText text={open ? value : folded(value, fold)} />
                </dd>
              </Fragment>
            ))}
          </Facts>
        </Fragment>
      ))}
      {long && <FoldButton open={open} onChange={setOpen} />}
    </>
  );
}

export function FoldedText({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const facts = useMemo(() => (text.length > LONGEST_WITH_FACTS ? [] : factsInText(text)), [text]);
  if (facts.length > 0 && facts.length <= MOST_FACTS) return <FoldedFacts facts={facts} fold={RESULT_FOLD} />;
  const short = folded(text, TEXT_FOLD);
  return (
    <>
      <p className={styles.text} dir="auto">
        <LongText text={open ? text : short} />
      </p>
      {short !== text && <FoldButton open={open} onChange={setOpen} />}
    </>
  );
}

function FoldButton({ open, onChange }: { open: boolean; onChange: (open: boolean) => void }) {
  const { t } = useTranslation();
  return (
    <Button look="link" className={styles.fold} aria-expanded={open} onClick={() => onChange(!open)}>
      {open ? t('calls.showLess') : t('calls.showAll')}
    </Button>
  );
}
