import { Blocks, Globe, SquareTerminal } from 'lucide-react';
import type { ServerSummary } from '@/api/types';
import styles from './spaces.module.css';

export function Emblem({ emoji, server }: { emoji: string | null; server?: ServerSummary | null }) {
  const Icon = server ? (server.isProgram ? SquareTerminal : Globe) : Blocks;
  return (
    <span className={styles.emblem} aria-hidden>
      {emoji ?? <Icon />}
    </span>
  );
}
