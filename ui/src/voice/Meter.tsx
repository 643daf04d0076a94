import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Levels } from '@/api/types';
import { levels } from './levels';
import styles from './voice.module.css';

export function Meter({ of }: { of: keyof Levels }) {
  const { t } = useTranslation();
  const meter = useRef<HTMLDivElement>(null);

  useEffect(() => {
    function draw(now: Levels) {
      meter.current?.style.setProperty('--level', String(now[of]));
      meter.current?.setAttribute('aria-valuenow', String(Math.round(now[of] * 100)));
    }
    draw(levels.getState());
    return levels.subscribe(draw);
  }, [of]);

  return (
    <div ref={meter} className={styles.meter} role="meter" aria-label={t(`voice.level.${of}`)} aria-valuenow={0} />
  );
}
