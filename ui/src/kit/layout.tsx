import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './layout.module.css';

type BoxProps = ComponentProps<'div'> & { gap?: number; grow?: boolean };

export function Stack({ gap = 12, grow, className, ...rest }: BoxProps) {
  return <div className={clsx(styles.stack, grow && styles.grow, className)} style={{ gap }} {...rest} />;
}

export function Row({ gap = 8, grow, wrap, className, ...rest }: BoxProps & { wrap?: boolean }) {
  const classes = clsx(styles.row, grow && styles.grow, wrap && styles.wrap, className);
  return <div className={classes} style={{ gap }} {...rest} />;
}

export function Spacer() {
  return <span className={styles.grow} />;
}

export function Card({ className, ...rest }: BoxProps) {
  return <Stack className={clsx(styles.card, className)} {...rest} />;
}

/** A part of a dialog, under a line. */
export function Ruled(props: BoxProps) {
  return <Stack gap={8} className={styles.ruled} {...props} />;
}

export function Hint({ className, ...rest }: ComponentProps<'p'>) {
  return <p className={clsx(styles.hint, className)} {...rest} />;
}

interface PageProps {
  title: string;
  description: string;
  /** Narrows the content. Every page keeps the same left edge. */
  width?: number;
  children: ReactNode;
}

/** A screen that is one scrolling column. */
export function Page({ title, description, width, children }: PageProps) {
  return (
    <div className={styles.page}>
      <div className={styles.column}>
        <div style={{ maxWidth: width }}>
          <Stack gap={20}>
            <header>
              <h1>{title}</h1>
              <p className={styles.lead}>{description}</p>
            </header>
            {children}
          </Stack>
        </div>
      </div>
    </div>
  );
}
