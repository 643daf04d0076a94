import type { Pose } from '@/api/types';
import { clamp, outline, panel, projection, type Projection, type Vector } from './geometry';
import styles from './Reachy.module.css';

/** A rounded rectangle across the head. */
function rib(forward: number, halfWidth: number, halfHeight: number): Vector[] {
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.66;
  return Array.from({ length: 32 }, (_, step) => {
    const angle = (step * Math.PI) / 16;
    return [forward, halfWidth * squared(Math.cos(angle)), halfHeight * squared(Math.sin(angle))];
  });
}

/** Stroked thickly, the outline of this core is a soft box from any side. */
const CORE = [
  rib(23, 43, 20),
  rib(18, 47, 24),
  rib(8, 49, 26),
  rib(-6, 49, 26),
  rib(-18, 46, 23),
  rib(-26, 39, 16),
].flat();
const FACE = 33;
const SIDE = 63;
const ANTENNA_LENGTH = 56;
/** The eyes close as the head sinks into the shell, between these heights in metres. */
const EYES_OPEN_ABOVE = -0.028;
const EYES_SHUT_BELOW = -0.04;

export function Head({ pose, asleep }: { pose: Pose; asleep: boolean }) {
  const project = projection(pose);
  const d = outline(project, CORE);
  const open = asleep ? 0 : clamp((pose.z - EYES_SHUT_BELOW) / (EYES_OPEN_ABOVE - EYES_SHUT_BELOW), 0, 1);
  return (
    <>
      <Antenna project={project} side={-1} angle={pose.antennas[0]} />
      <Antenna project={project} side={1} angle={pose.antennas[1]} />
      <g strokeLinejoin="round">
        <path d={d} stroke="var(--edge)" strokeWidth="33" fill="none" />
        <path d={d} stroke="var(--shade)" strokeWidth="30" fill="none" />
        <path d={d} stroke="var(--shell)" strokeWidth="24" fill="var(--shell)" transform="translate(-0.5 -2.9)" />
      </g>
      {[-1, 1].map((side) => (
        <g key={side} {...panel(project, (side * Math.PI) / 2, SIDE)}>
          <circle r="14" fill="var(--trim)" />
          <circle r="7" fill="var(--trim-deep)" />
        </g>
      ))}
      <g {...panel(project, Math.PI, FACE)}>
        <rect x="-30" y="-18" width="60" height="36" rx="14" fill="var(--shade)" />
        <path className={styles.vent} d="M-15 -8h30M-15 0h30M-15 8h30" />
      </g>
      <g {...panel(project, 0, FACE)} data-testid="face" data-eyes={open > 0.25 ? 'open' : 'shut'}>
        <ellipse className={styles.cheek} cx="-35" cy="20" rx="6" ry="3.5" />
        <ellipse className={styles.cheek} cx="35" cy="20" rx="6" ry="3.5" />
        {open > 0.25 ? (
          <>
            <g transform={`translate(0 -3) scale(1 ${open})`}>
              <path className={styles.line} d="M-9 0h18" />
              <Eye x={-25} />
              <Eye x={25} />
            </g>
            <path className={styles.line} d="M-7 20q7 6 14 0" />
          </>
        ) : (
          <path className={styles.line} d="M-38 -6q13 13 26 0M12 -6q13 13 26 0" />
        )}
      </g>
    </>
  );
}

function Antenna({ project, side, angle }: { project: Projection; side: number; angle: number }) {
  // Straight down it would vanish behind the head, so the end of its travel is drawn as a droop.
  const drawn = angle * (1 - 0.028 * angle ** 2);
  const [forward, left, up] = [-10, side * 38, 32];
  const [x1, y1] = project([forward, left, up]);
  const [x2, y2] = project([forward, left + ANTENNA_LENGTH * Math.sin(drawn), up + ANTENNA_LENGTH * Math.cos(drawn)]);
  return (
    <>
      <line className={styles.wire} x1={x1} y1={y1} x2={x2} y2={y2} />
      <circle cx={x2} cy={y2} r="6.5" fill="var(--trim)" />
    </>
  );
}

function Eye({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 0)`}>
      <circle r="18" fill="var(--lens)" />
      <circle r="12.5" fill="none" stroke="#4c4763" strokeWidth="1.5" />
      <circle cx="6" cy="-6.5" r="5.5" fill="#fff" />
      <circle cx="-6" cy="7" r="2.3" fill="#fff" opacity="0.55" />
    </g>
  );
}
