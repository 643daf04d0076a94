import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Row, Stack } from './layout';
import styles from './Note.module.css';
import { type Tone, toneClass } from './tone';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export interface NoteProps extends ComponentProps<'div'> {
  tone?: Tone;
  title?: string;
  actions?: ReactNode;
}

export function Note({ tone = 'neutral', title, actions, children, className, ...rest }: NoteProps) {
  const Icon = ICONS[tone];
  return (
    <div className={clsx(styles.note, toneClass(tone), className)} {...rest}>
      <Icon aria-hidden />
      <Stack gap={3} grow>
        {title && <strong>{title}</strong>}
        {children}
        <Row wrap className={styles.actions}>
          {actions}
        </Row>
      </Stack>
    </div>
  );
}
