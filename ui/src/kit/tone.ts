import styles from './tone.module.css';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

/** A class that sets `--tone` and `--tone-soft` for everything inside. */
export const toneClass = (tone: Tone) => styles[tone];
