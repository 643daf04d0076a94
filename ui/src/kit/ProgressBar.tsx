import clsx from 'clsx';
import styles from './ProgressBar.module.css';

export function ProgressBar({ label, fraction, className }: { label: string; fraction: number; className?: string }) {
  return <progress className={clsx(styles.progress, className)} aria-label={label} value={fraction} />;
}
