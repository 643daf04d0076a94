import { Crosshair } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pose, Reach, RobotView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Card, Hint, Row, Spacer } from '@/kit/layout';
import { command, letGo, steer, useSteering } from '@/robot/commands';
import { clamp } from '@/robot/geometry';
import { usePose } from '@/robot/poses';
import { canMove } from '@/robot/status';
import styles from './controls.module.css';
import { LookPad } from './LookPad';
import { Slider } from './Slider';

const PER_BASE_UNIT = { degrees: 180 / Math.PI, millimetres: 1000 };

interface Axis {
  name: 'tilt' | 'height' | 'body' | 'rightAntenna' | 'leftAntenna';
  unit: keyof typeof PER_BASE_UNIT;
  read: (pose: Pose) => number;
  write: (pose: Pose, value: number) => Partial<Pose>;
}

// Sliding to the right moves each part to the right of the person facing the robot.
const AXES: Axis[] = [
  { name: 'tilt', unit: 'degrees', read: ({ roll }) => -roll, write: (_, tilt) => ({ roll: -tilt }) },
  { name: 'height', unit: 'millimetres', read: ({ z }) => z, write: (_, z) => ({ z }) },
  {
    name: 'body',
    unit: 'degrees',
    read: ({ bodyYaw }) => bodyYaw,
    // The head's yaw is in the world's frame, so it has to be carried along.
    write: (pose, bodyYaw) => ({ bodyYaw, yaw: pose.yaw + bodyYaw - pose.bodyYaw }),
  },
  {
    name: 'rightAntenna',
    unit: 'degrees',
    read: ({ antennas }) => antennas[0],
    write: ({ antennas }, right) => ({ antennas: [right, antennas[1]] }),
  },
  {
    name: 'leftAntenna',
    unit: 'degrees',
    read: ({ antennas }) => antennas[1],
    write: ({ antennas }, left) => ({ antennas: [antennas[0], left] }),
  },
];

export function PoseCard({ robot, reach }: { robot: RobotView; reach: Reach }) {
  const { t } = useTranslation();
  const ready = canMove(robot);
  const playing = robot.activity !== null;
  useEffect(() => {
    if (playing || !ready) letGo();
  }, [playing, ready]);
  useEffect(() => letGo, [robot.address]);

  return (
    <Card>
      <Row>
        <h2>{t('robot.pad.title')}</h2>
        <Spacer />
        <Button small icon={Crosshair} disabled={!ready} onClick={() => void command({ type: 'rest' })}>
          {t('robot.pad.centre')}
        </Button>
      </Row>
      {!ready && <Hint>{t('robot.notReady')}</Hint>}
      <Controls reach={reach} disabled={!ready} />
    </Card>
  );
}

function Controls({ reach: { least, most, twist }, disabled }: { reach: Reach; disabled: boolean }) {
  const { t } = useTranslation();
  const reported = usePose(true);
  const pose = useSteering((state) => state.target) ?? reported;

  function change(part: Partial<Pose>) {
    const next = { ...pose, ...part };
    steer({ ...next, yaw: clamp(next.yaw, least.yaw, most.yaw) });
  }

  return (
    <fieldset className={styles.controls} disabled={disabled}>
      <LookPad
        right={(pose.yaw - pose.bodyYaw) / twist}
        down={pose.pitch / most.pitch}
        disabled={disabled}
        onChange={(right, down) => change({ yaw: pose.bodyYaw + right * twist, pitch: down * most.pitch })}
      />
      <div className={styles.sliders}>
        {AXES.map(({ name, unit, read, write }) => {
          const scale = PER_BASE_UNIT[unit];
          const ends = [read(least) * scale, read(most) * scale];
          return (
            <Slider
              key={name}
              label={t(`robot.pad.${name}`)}
              valueText={t(`robot.pad.${unit}`, { amount: read(pose) * scale })}
              value={read(pose) * scale}
              range={[Math.min(...ends), Math.max(...ends)]}
              step={1}
              onChange={(value) => change(write(pose, value / scale))}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
