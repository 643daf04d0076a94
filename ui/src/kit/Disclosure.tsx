import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './Disclosure.module.css';

interface Props {
  label: string;
  startOpen?: boolean;
  children: ReactNode;
}

/** Something one click deeper. It is not rendered until opened, so it may be large. */
export function Disclosure({ label, startOpen = false, children }: Props) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={styles.summary}>
        <ChevronRight aria-hidden />
        {label}
      </summary>
      {open && children}
    </details>
  );
}
