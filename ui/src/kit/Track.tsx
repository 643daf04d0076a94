import clsx from 'clsx';
import { type Tone, toneClass } from './tone';
import styles from './Track.module.css';

interface Props {
  /** Where the bar starts and how long it is, as shares of the track. */
  offset?: number;
  width: number;
  /** Without one, it takes the tone around it. */
  tone?: Tone;
  testId?: string;
}

/** A bar that draws a figure which is also written beside it. */
export function Track({ offset = 0, width, tone, testId }: Props) {
  return (
    <span className={clsx(styles.track, tone && toneClass(tone))} aria-hidden>
      <span data-testid={testId} style={{ marginLeft: `${offset * 100}%`, width: `${width * 100}%` }} />
    </span>
  );
}
