import { Blocks } from 'lucide-react';
import styles from './spaces.module.css';

export function Emblem({ emoji }: { emoji: string | null }) {
  return (
    <span className={styles.emblem} aria-hidden>
      {emoji ?? <Blocks />}
    </span>
  );
}
