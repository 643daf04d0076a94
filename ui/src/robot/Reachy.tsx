import clsx from 'clsx';
import type { Pose } from './pose';
import styles from './Reachy.module.css';

interface Props {
  pose: Pose;
  /** Bobs its head. Otherwise nothing moves between poses, so an idle window costs nothing. */
  lively?: boolean;
}

/** The virtual robot, drawn flat: turning and nodding slide the face across the head. */
export function Reachy({ pose, lively }: Props) {
  const { yaw, pitch, roll } = pose;
  return (
    <svg className={styles.reachy} viewBox="0 0 200 220" aria-hidden>
      <ellipse cx="100" cy="211" rx="58" ry="7" fill="#000" opacity="0.1" />
      <path className={styles.wire} d="M86 150l4-26M100 150v-26M114 150l-4-26" />
      <Body />
      <g className={clsx(lively && styles.lively)}>
        <g
          className={styles.joint}
          style={{
            transformOrigin: '100px 128px',
            transform: `translate(${yaw * 0.15}px, ${pitch * 0.2}px) rotate(${roll}deg)`,
          }}
        >
          <Antenna x={66} angle={pose.leftAntenna} />
          <Antenna x={134} angle={pose.rightAntenna} />
          <rect className={styles.shell} x="36" y="54" width="128" height="80" rx="36" />
          <path d="M40 112q10 21 32 21h56q22 0 32-21q-14 13-34 13H74q-20 0-34-13z" fill="var(--shade)" />
          <g className={styles.joint} style={{ transform: `translate(${yaw * 0.4}px, ${pitch * 0.5}px)` }}>
            <path d="M88 91h24" stroke="var(--lens)" strokeWidth="4" />
            <Eye x={74} />
            <Eye x={126} />
            <path d="M93 114q7 5.5 14 0" fill="none" stroke="var(--lens)" strokeWidth="2.6" strokeLinecap="round" />
          </g>
        </g>
      </g>
    </svg>
  );
}

function Body() {
  return (
    <>
      <path className={styles.shell} d="M76 142h48c16 0 25 26 25 46q0 22-22 22H73q-22 0-22-22c0-20 9-46 25-46z" />
      <path d="M52 192q2 17 21 17h54q19 0 21-17q-8 9-24 9H76q-16 0-24-9z" fill="var(--shade)" />
      <rect x="74" y="139" width="52" height="8" rx="4" fill="var(--trim)" />
      <path d="M92 171v8M100 167v16M108 171v8" stroke="var(--edge)" strokeWidth="3.5" strokeLinecap="round" />
    </>
  );
}

function Antenna({ x, angle }: { x: number; angle: number }) {
  return (
    <g transform={`translate(${x} 58)`}>
      <g className={styles.joint} style={{ transform: `rotate(${angle}deg)` }}>
        <path className={styles.wire} d="M0 0v-42" />
        <circle cy="-44" r="6.5" fill="var(--trim)" />
      </g>
    </g>
  );
}

function Eye({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 91)`}>
      <circle r="18.5" fill="var(--lens)" />
      <circle r="13" fill="none" stroke="#4c4763" strokeWidth="1.5" />
      <circle cx="6" cy="-6.5" r="5.5" fill="#fff" />
      <circle cx="-6" cy="7" r="2.3" fill="#fff" opacity="0.55" />
    </g>
  );
}
