import { Fragment, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import styles from './calls.module.css';
import { type Fact, factsInText } from './facts';

const FOLDED_LINES = 4;
const FOLDED_CHARACTERS = 220;
/** More lines than this read better, and draw faster, as the text they came from. */
const MOST_FACTS = 400;

const shorten = (text: string) => text.slice(0, FOLDED_CHARACTERS).split('\n').slice(0, FOLDED_LINES).join('\n');
const folded = (text: string) => (shorten(text) === text ? text : `${shorten(text).trimEnd()}…`);

export function FoldedFacts({ facts }: { facts: Fact[] }) {
  const [open, setOpen] = useState(false);
  const long = facts.length > FOLDED_LINES || facts.some(({ value }) => folded(value) !== value);
  return (
    <>
      <dl className={styles.facts}>
        {(open ? facts : facts.slice(0, FOLDED_LINES)).map(({ label, value }, index) => (
          <Fragment key={index}>
            <dt>{label}</dt>
            <dd className={styles.text}>{open ? value : folded(value)}</dd>
          </Fragment>
        ))}
      </dl>
      {long && <FoldButton open={open} onChange={setOpen} />}
    </>
  );
}

export function FoldedText({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const facts = useMemo(() => factsInText(text), [text]);
  if (facts.length > 0 && facts.length <= MOST_FACTS) return <FoldedFacts facts={facts} />;
  return (
    <>
      <p className={styles.text} dir="auto">
        {open ? text : folded(text)}
      </p>
      {folded(text) !== text && <FoldButton open={open} onChange={setOpen} />}
    </>
  );
}

function FoldButton({ open, onChange }: { open: boolean; onChange: (open: boolean) => void }) {
  const { t } = useTranslation();
  return (
    <Button look="link" aria-expanded={open} onClick={() => onChange(!open)}>
      {open ? t('calls.showLess') : t('calls.showAll')}
    </Button>
  );
}
