// Choices that each need a line of explanation.

import clsx from 'clsx';
import { CircleCheck } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './cards.module.css';

interface Wording {
  title: string;
  hint?: string;
}

interface Props<T> {
  label: string;
  cards: (Wording & { value: T })[];
  /** `list` is for hints of a sentence or more, and `pairs` keeps four cards from wrapping as three and one. */
  layout?: 'grid' | 'pairs' | 'list';
  value: T;
  onChange: (value: T) => void;
}

export function CardChoice<T extends string>({ label, cards, layout = 'grid', value, onChange }: Props<T>) {
  return (
    <RadioGroup.Root
      className={clsx(styles.cards, styles[layout])}
      aria-label={label}
      value={value}
      onValueChange={(chosen) => onChange(chosen as T)}
    >
      {cards.map(({ value, title, hint }) => (
        <RadioGroup.Item key={value} value={value} className={styles.card}>
          <strong>{title}</strong>
          <RadioGroup.Indicator asChild>
            <CircleCheck aria-hidden />
          </RadioGroup.Indicator>
          <small>{hint}</small>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

export function CardButtons({ children }: { children: ReactNode }) {
  return <div className={clsx(styles.cards, styles.pairs)}>{children}</div>;
}

/** One that acts at once. */
export function CardButton({ title, hint, onClick }: Wording & { onClick: () => void }) {
  return (
    <button type="button" className={styles.card} onClick={onClick}>
      <strong>{title}</strong>
      {hint && <small>{hint}</small>}
    </button>
  );
}
