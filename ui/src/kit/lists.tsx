import clsx from 'clsx';
import type { ComponentProps } from 'react';
import styles from './lists.module.css';

export function Bullets(props: ComponentProps<'ul'>) {
  return <ul className={styles.bullets} {...props} />;
}

/** Rows in one frame, with a line between them. */
export function FramedList({ className, ...rest }: ComponentProps<'ul'>) {
  return <ul className={clsx(styles.framed, className)} {...rest} />;
}

/** Labels down the left, each with its value beside it. */
export function Facts({ className, ...rest }: ComponentProps<'dl'>) {
  return <dl className={clsx(styles.facts, className)} {...rest} />;
}

/** Values side by side, each under its label. A `div` holds each pair. */
export function Figures({ large, ...rest }: ComponentProps<'dl'> & { large?: boolean }) {
  return <dl className={clsx(styles.figures, large && styles.large)} {...rest} />;
}

/** A scrolling box of buttons or labels. Its height is fixed, so that filtering moves nothing around it. */
export function PickList(props: ComponentProps<'div'>) {
  return <div className={styles.picks} {...props} />;
}
