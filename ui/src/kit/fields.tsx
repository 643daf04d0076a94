import clsx from 'clsx';
import { ChevronDown, Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import styles from './fields.module.css';
import { isPlainEnter } from './keys';
import { Hint, Stack } from './layout';

export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Takes the hint's place, so that nothing moves under the pointer when it comes or goes. */
  error?: string;
  children: (control: ControlProps) => ReactNode;
}

/** A label and a hint, tied to the control between them. */
export function Field({ label, hint, error, children }: FieldProps) {
  const id = useId();
  const hintId = useId();
  return (
    <Stack gap={5}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hintId, 'aria-invalid': error !== undefined })}
      {error ? (
        <Hint id={hintId} role="alert" className={styles.error}>
          {error}
        </Hint>
      ) : (
        hint && <Hint id={hintId}>{hint}</Hint>
      )}
    </Stack>
  );
}

export function Input(props: ComponentProps<'input'>) {
  return <input className={styles.input} autoComplete="off" {...props} />;
}

export function TextArea(props: ComponentProps<'textarea'>) {
  return <textarea className={styles.input} dir="auto" {...props} />;
}

interface CommitProps extends ComponentProps<'input'> {
  value: string;
  /** The typed text stays in view until this has finished. */
  onCommit: (text: string) => unknown;
}

/** An input that hands over its text on Enter or on leaving it. */
export function CommitInput({ value, onCommit, ...rest }: CommitProps) {
  const [typed, setTyped] = useState<string | null>(null);

  async function commit() {
    if (typed === null) return;
    if (typed !== value) await onCommit(typed);
    setTyped((now) => (now === typed ? null : now));
  }

  return (
    <Input
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={() => void commit()}
      onKeyDown={(event) => {
        if (isPlainEnter(event)) void commit();
      }}
      {...rest}
    />
  );
}

export function SearchInput({ label, ...rest }: ComponentProps<'input'> & { label: string }) {
  return (
    <div className={clsx(styles.adorned, styles.search)}>
      <Search aria-hidden />
      <Input type="search" aria-label={label} placeholder={label} spellCheck={false} {...rest} />
    </div>
  );
}

export function Select(props: ComponentProps<'select'>) {
  return (
    <div className={clsx(styles.adorned, styles.select)}>
      <select className={styles.input} {...props} />
      <ChevronDown aria-hidden />
    </div>
  );
}

/** Several controls under one label. */
export function FieldGroup({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  // Not a fieldset: WebKit leaves a gap under one until its contents next change.
  const id = useId();
  return (
    <Stack gap={5} role="group" aria-labelledby={id}>
      <span id={id} className={styles.label}>
        {label}
      </span>
      {children}
      {hint && <Hint>{hint}</Hint>}
    </Stack>
  );
}
