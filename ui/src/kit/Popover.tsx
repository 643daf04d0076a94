import { Popover as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './overlays.module.css';

interface Props extends Radix.PopoverProps {
  label: string;
  trigger: ReactNode;
  align?: 'start' | 'end';
  side?: 'bottom' | 'right';
}

export function Popover({ label, trigger, align = 'end', side, children, ...rest }: Props) {
  return (
    <Radix.Root {...rest}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={styles.popover}
          aria-label={label}
          align={align}
          side={side}
          sideOffset={5}
          collisionPadding={10}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
