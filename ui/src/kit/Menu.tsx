import { Check, type LucideIcon, Square, SquareCheck } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Hint } from './layout';
import styles from './overlays.module.css';

export function Menu({ trigger, children, ...rest }: DropdownMenu.DropdownMenuContentProps & { trigger: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      {/* A screen reader that goes by landmarks would miss a menu outside them. */}
      <DropdownMenu.Portal container={document.querySelector('main')}>
        <DropdownMenu.Content className={styles.menu} align="end" sideOffset={5} collisionPadding={10} {...rest}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem({
  icon: Icon,
  children,
  ...rest
}: DropdownMenu.DropdownMenuItemProps & { icon?: LucideIcon }) {
  return (
    <DropdownMenu.Item className={styles.item} {...rest}>
      {Icon && <Icon aria-hidden />}
      <span>{children}</span>
    </DropdownMenu.Item>
  );
}

interface ChoicesProps {
  choices: string[];
  value: string;
  onChange: (value: string) => void;
}

export function MenuChoices({ choices, value, onChange }: ChoicesProps) {
  return (
    <DropdownMenu.RadioGroup value={value} onValueChange={onChange}>
      {choices.map((choice) => (
        <DropdownMenu.RadioItem key={choice} value={choice} className={styles.item}>
          <span className={styles.mark}>{choice === value && <Check aria-hidden />}</span>
          <span>{choice}</span>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

interface CheckProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function MenuCheck({ label, hint, checked, onChange }: CheckProps) {
  return (
    <DropdownMenu.CheckboxItem className={styles.item} checked={checked} onCheckedChange={onChange}>
      <span className={styles.mark}>{checked ? <SquareCheck aria-hidden /> : <Square aria-hidden />}</span>
      <div>
        <span>{label}</span>
        <Hint>{hint}</Hint>
      </div>
    </DropdownMenu.CheckboxItem>
  );
}

export function MenuHeading({ children }: { children: ReactNode }) {
  return <DropdownMenu.Label className={styles.heading}>{children}</DropdownMenu.Label>;
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className={styles.separator} />;
}
