import clsx from 'clsx';
import { useSyncExternalStore } from 'react';
import { useBackend } from '@/api/queries';
import { Neck, Shell } from './Body';
import { Head } from './Head';
import { usePose } from './poses';
import styles from './Reachy.module.css';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function watchReducedMotion(changed: () => void) {
  reducedMotion.addEventListener('change', changed);
  return () => reducedMotion.removeEventListener('change', changed);
}

/** The robot in use, virtual or real, as it stands now. It fills the height that `className` gives it. */
export function Reachy({ className, calm = false }: { className?: string; calm?: boolean }) {
  const robot = useBackend('robot').data;
  const reduced = useSyncExternalStore(watchReducedMotion, () => reducedMotion.matches);
  const pose = usePose(reduced || calm, Boolean(robot?.activity), reduced);
  const absent = robot?.link.state === 'failing' || robot?.link.state === 'connecting';
  return (
    <div className={clsx(styles.stage, absent && styles.absent, className)}>
      <svg className={styles.reachy} viewBox="0 0 240 250" data-testid="reachy" aria-hidden>
        <ellipse cx="120" cy="239" rx="70" ry="8" fill="#0000001a" />
        <Neck pose={pose} />
        <Head pose={pose} asleep={absent || robot?.posture === 'asleep'} />
        <Shell yaw={pose.bodyYaw} />
      </svg>
    </div>
  );
}
