import clsx from 'clsx';
import type { ComponentType, ReactNode } from 'react';
import styles from './Badge.module.css';
import { type Tone, toneClass } from './tone';

export interface BadgeLook {
  tone?: Tone;
  icon?: ComponentType;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeLook & { children: ReactNode }) {
  return (
    <span className={clsx(styles.badge, toneClass(tone))}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
