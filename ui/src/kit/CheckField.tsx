import { useId } from 'react';
import styles from './fields.module.css';
import { Hint } from './layout';
import { Checkbox } from './toggles';

interface Props {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox with its label, and a hint under that. */
export function CheckField({ label, hint, checked, onChange }: Props) {
  const id = useId();
  const hintId = useId();
  return (
    <div className={styles.check}>
      <Checkbox id={id} aria-describedby={hintId} checked={checked} onCheckedChange={(now) => onChange(now === true)} />
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && <Hint id={hintId}>{hint}</Hint>}
      </div>
    </div>
  );
}
