import type { Pose } from '@/api/types';
import { projection } from './geometry';
import styles from './Reachy.module.css';

const GIRTH = 56;
/** Bars around the shell, as radians from its front and half their height: a speaker, two seams and a socket. */
const MARKS = [
  [-0.3, 2],
  [-0.15, 6],
  [0, 10],
  [0.15, 6],
  [0.3, 2],
  [-Math.PI / 2, 12],
  [Math.PI / 2, 12],
  [Math.PI - 0.08, 2],
  [Math.PI + 0.08, 2],
] as const;

/** What is behind the head: the opening of the shell, and the rods that rise from it. */
export function Neck({ pose }: { pose: Pose }) {
  const [x, y] = projection(pose)([0, 0, -22]);
  const rod = (across: number) => `M${120 + across * 1.5} 172L${x + across} ${y}`;
  return (
    <>
      <ellipse cx="120" cy="161" rx="47" ry="7" fill="var(--hollow)" stroke="var(--trim-deep)" strokeWidth="3" />
      <path className={styles.wire} d={[-12, 0, 12].map(rod).join('')} />
    </>
  );
}

/** The shell is round, so it shows its turning by the marks that travel across it. */
export function Shell({ yaw }: { yaw: number }) {
  return (
    <>
      <path
        className={styles.shell}
        d="M72 161C63 175 59 192 59 207q0 29 33 31h56q33-2 33-31c0-15-4-32-13-46a48 8 0 0 1-96 0z"
      />
      <path d="M60 213q3 22 32 24h56q29-2 32-24q-10 15-36 16H96q-26-1-36-16z" fill="var(--shade)" />
      <path d="M73 161a47 8 0 0 0 94 0" fill="none" stroke="var(--trim)" strokeWidth="5" strokeLinecap="round" />
      {MARKS.filter(([bearing]) => Math.cos(bearing + yaw) > 0.4).map(([bearing, half]) => (
        <path
          key={bearing}
          className={styles.vent}
          d={`M${(120 + GIRTH * Math.sin(bearing + yaw)).toFixed(1)} ${200 - half}v${2 * half}`}
        />
      ))}
    </>
  );
}
