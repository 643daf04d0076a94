import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { duration } from '@/kit/format';
import { Stack } from '@/kit/layout';
import { type Tone, toneClass } from '@/kit/tone';
import { Track } from '@/kit/Track';
import styles from './waterfall.module.css';

export interface Span {
  start: number;
  end: number;
}

interface Props {
  name: string;
  note: ReactNode;
  tone: Tone;
  span: Span;
  /** The whole turn. */
  axis: Span;
  isNested?: boolean;
  children: ReactNode;
}

export function WaterfallRow({ name, note, tone, span, axis, isNested, children }: Props) {
  const [open, setOpen] = useState(false);
  const length = Math.max(0, span.end - span.start);
  const share = (ms: number) => ms / Math.max(1, axis.end - axis.start);
  return (
    <>
      <button className={clsx(styles.row, toneClass(tone))} aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className={clsx(styles.label, isNested && styles.nested)}>
          <ChevronRight aria-hidden />
          <strong>{name}</strong> {note}
        </span>
        <Track testId="bar" offset={share(span.start - axis.start)} width={share(length)} />
        <small className={styles.time}>{duration(length)}</small>
      </button>
      {open && <Stack className={styles.inside}>{children}</Stack>}
    </>
  );
}
