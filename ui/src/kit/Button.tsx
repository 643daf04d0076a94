import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { Spinner } from './Spinner';

interface Props extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet' | 'link';
  small?: boolean;
  icon?: LucideIcon;
  /** Ignores clicks but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ look = 'plain', small, icon: Icon, busy, className, children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[look], small && styles.small, className)}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: Props & { label: string; icon: LucideIcon }) {
  return <Button look="quiet" className={clsx(styles.square, className)} aria-label={label} title={label} {...rest} />;
}
