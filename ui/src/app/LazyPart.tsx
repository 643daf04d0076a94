import { useEffect, useState } from 'react';
import { Failure } from '@/api/failure';
import { ProblemNote } from '@/kit/ProblemNote';
import styles from './App.module.css';
import { CrashGuard } from './CrashGuard';
import { loadPart, type Part, useParts } from './lazyParts';

/** Until a part's code is here, the one before it stays in view. */
export function LazyPart({ part }: { part: Part }) {
  const [shown, setShown] = useState(part);
  const isHere = useParts((parts) => part in parts);
  if (isHere && shown !== part) setShown(part);
  const loaded = useParts((parts) => parts[shown]);
  useEffect(() => void loadPart(part), [part]);

  // A page remembers that an import failed, so only a fresh one can try again.
  if (loaded instanceof Failure) {
    return <ProblemNote className={styles.alone} problem={loaded} onRetry={() => location.reload()} />;
  }
  return <CrashGuard key={shown}>{loaded}</CrashGuard>;
}
