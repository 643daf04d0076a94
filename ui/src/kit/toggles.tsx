import { Check, type LucideIcon, Minus } from 'lucide-react';
import { Checkbox as RadixCheckbox, RadioGroup, Switch as RadixSwitch, Tabs } from 'radix-ui';
import styles from './toggles.module.css';

export function Checkbox(props: RadixCheckbox.CheckboxProps) {
  const Mark = props.checked === 'indeterminate' ? Minus : Check;
  return (
    <RadixCheckbox.Root className={styles.checkbox} {...props}>
      <RadixCheckbox.Indicator asChild>
        <Mark strokeWidth={3.5} aria-hidden />
      </RadixCheckbox.Indicator>
    </RadixCheckbox.Root>
  );
}

export function Switch({ label, ...rest }: RadixSwitch.SwitchProps & { label: string }) {
  return (
    <label className={styles.switchLabel}>
      {label}
      <RadixSwitch.Root className={styles.switch} {...rest}>
        <RadixSwitch.Thumb className={styles.thumb} />
      </RadixSwitch.Root>
    </label>
  );
}

interface Segment<T> {
  value: T;
  label: string;
  icon?: LucideIcon;
}

interface SegmentsProps<T> {
  label: string;
  segments: Segment<T>[];
}

interface ChoiceProps<T> extends SegmentsProps<T> {
  value: T;
  onChange: (value: T) => void;
}

/** A choice among a few, all in view. */
export function SegmentedChoice<T extends string>({ label, segments, value, onChange }: ChoiceProps<T>) {
  return (
    <RadioGroup.Root
      className={styles.segments}
      aria-label={label}
      value={value}
      onValueChange={(chosen) => onChange(chosen as T)}
    >
      {segments.map(({ value, label, icon: Icon }) => (
        <RadioGroup.Item key={value} value={value} className={styles.segment}>
          {Icon && <Icon aria-hidden />}
          {label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

/** The tabs of the `Tabs.Root` around it. */
export function TabList({ label, segments }: SegmentsProps<string>) {
  return (
    <Tabs.List className={styles.segments} aria-label={label}>
      {segments.map(({ value, label }) => (
        <Tabs.Trigger key={value} value={value} className={styles.segment}>
          {label}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
