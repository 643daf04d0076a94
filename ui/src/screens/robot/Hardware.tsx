import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { createLatestSender } from '@/api/latest';
import type { Motors, RobotView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Hint, Row, Stack } from '@/kit/layout';
import { attempt } from '@/kit/toasts';
import { SegmentedChoice, Switch } from '@/kit/toggles';
import { command } from '@/robot/commands';
import { FaceSign } from '@/robot/FaceSign';
import { canMove } from '@/robot/status';
import styles from './robot.module.css';
import { Slider } from './Slider';

const MOTORS: Motors[] = ['enabled', 'gravity_compensation', 'disabled'];

const volumes = createLatestSender((percent: number) => attempt(call('setVolume', { percent })));

/** What only a connected, real robot has. */
export function Hardware({ robot }: { robot: RobotView }) {
  const { t } = useTranslation();
  return (
    <Stack className={styles.hardware}>
      <MotorChoice robot={robot} />
      <Row gap={12}>
        <Caption title={t('robot.tracking')} hint={t('robot.trackingHint')} />
        <FaceSign robot={robot} />
        <Switch
          label={robot.tracking ? t('robot.on') : t('robot.off')}
          aria-label={t('robot.tracking')}
          checked={robot.tracking}
          disabled={!canMove(robot)}
          onCheckedChange={(enabled) => void command({ type: 'track', enabled })}
        />
      </Row>
      <Volume key={robot.address} address={robot.address} />
    </Stack>
  );
}

function Caption({ title, hint }: { title: string; hint: string }) {
  return (
    <Stack gap={0} grow>
      <strong>{title}</strong>
      <Hint>{hint}</Hint>
    </Stack>
  );
}

function MotorChoice({ robot }: { robot: RobotView }) {
  const { t } = useTranslation();
  const [confirming, setConfirming] = useState(false);

  function set(motors: Motors) {
    setConfirming(false);
    void attempt(call('setMotors', { motors }));
  }

  return (
    <Row gap={12}>
      <Caption title={t('robot.motors.label')} hint={t('robot.motors.hint')} />
      <SegmentedChoice
        label={t('robot.motors.label')}
        segments={MOTORS.map((value) => ({ value, label: t(`robot.motors.${value}`) }))}
        value={robot.motors}
        onChange={(motors) => (motors === 'disabled' && robot.posture !== 'asleep' ? setConfirming(true) : set(motors))}
      />
      {confirming && (
        <Dialog
          title={t('robot.motors.confirm')}
          description={t('robot.motors.warning')}
          action={
            <Button type="submit" look="danger">
              {t('robot.motors.turnOff')}
            </Button>
          }
          onSubmit={() => set('disabled')}
          onClose={() => setConfirming(false)}
        />
      )}
    </Row>
  );
}

function Volume({ address }: { address: string | null }) {
  const { t } = useTranslation();
  // No notice says when it changes, so it is read afresh each time it comes into view.
  const reported = useQuery({ queryKey: ['volume', address], queryFn: () => call('volume'), gcTime: 0 }).data;
  const [chosen, setChosen] = useState<number | null>(null);
  if (reported === null || reported === undefined) return null;

  function change(percent: number) {
    setChosen(percent);
    void volumes.offer(percent);
  }

  const amount = chosen ?? reported;
  return (
    <Slider
      label={t('robot.volume')}
      valueText={t('robot.percent', { amount })}
      value={amount}
      range={[0, 100]}
      step={5}
      onChange={change}
    />
  );
}
