import { t } from 'i18next';
import { VisuallyHidden } from 'radix-ui';
import { type KeyboardEvent, type PointerEvent, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, Stack } from '@/kit/layout';
import { clamp } from '@/robot/geometry';
import styles from './controls.module.css';

const KEY_STEP = 0.125;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

interface Props {
  /** Both run from -1 to 1. */
  right: number;
  down: number;
  disabled: boolean;
  onChange: (right: number, down: number) => void;
}

function inWords(right: number, down: number): string {
  const parts = (
    [
      [right < 0 ? 'left' : 'right', right],
      [down < 0 ? 'up' : 'down', down],
    ] as const
  )
    .filter(([, share]) => Math.abs(share) >= KEY_STEP / 2)
    .map(([side, share]) => t(`robot.pad.gaze.${side}`, { share: Math.min(1, Math.abs(share)) }));
  return parts.join(', ') || t('robot.pad.gaze.middle');
}

export function LookPad({ right, down, disabled, onChange }: Props) {
  const { t } = useTranslation();
  const hint = useId();
  const [nudgedTo, setNudgedTo] = useState('');
  const move = (right: number, down: number) => onChange(clamp(right, -1, 1), clamp(down, -1, 1));
  const place = (share: number) => `${50 + 50 * clamp(share, -1, 1)}%`;

  function drag({ currentTarget: pad, pointerId, clientX, clientY }: PointerEvent) {
    if (disabled || !pad.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = (pad.firstElementChild ?? pad).getBoundingClientRect();
    move((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
  }

  function grab(event: PointerEvent) {
    if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    move(right + step[0], down + step[1]);
    setNudgedTo(inWords(right + step[0], down + step[1]));
  }

  return (
    // In an application a screen reader passes the arrow keys on.
    <Stack gap={6} className={styles.look} role="application" aria-labelledby={hint}>
      <button
        type="button"
        className={styles.pad}
        disabled={disabled}
        aria-label={t('robot.pad.head')}
        aria-describedby={hint}
        onPointerDown={grab}
        onPointerMove={drag}
        onKeyDown={nudge}
      >
        <span className={styles.travel}>
          <span className={styles.knob} style={{ left: place(right), top: place(down) }} />
        </span>
      </button>
      <Hint id={hint}>{t('robot.pad.hint')}</Hint>
      <VisuallyHidden.Root aria-live="polite">{nudgedTo}</VisuallyHidden.Root>
    </Stack>
  );
}
