import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { RobotView } from '@/api/types';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Row } from '@/kit/layout';
import { Switch } from '@/kit/toggles';
import { type Tone, toneClass } from '@/kit/tone';
import { FaceSign } from '@/robot/FaceSign';
import { Reachy } from '@/robot/Reachy';
import { StopAppButton, WakeButton } from '@/robot/remedies';
import { needsStarting } from '@/robot/status';
import { LiveView } from './camera/LiveView';
import { useLookingThrough } from './camera/watching';
import styles from './RobotStage.module.css';

/** The live robot beside what it sees, and under them whatever keeps it from moving. */
export const RobotStage = memo(function RobotStage({ large, crowded }: { large: boolean; crowded: boolean }) {
  const { t } = useTranslation();
  const robot = useBackend('robot').data;
  const hasCamera = robot?.address && (robot.link.state === 'connected' || robot.link.state === 'held');
  const isLooking = useLookingThrough(({ address }) => Boolean(hasCamera) && address === robot?.address);
  return (
    <div className={clsx(styles.stage, large ? styles.large : crowded && styles.crowded, isLooking && styles.looking)}>
      <div className={styles.scene}>
        <Reachy className={styles.drawing} calm={isLooking} />
        {isLooking && <LiveView />}
      </div>
      {hasCamera && (
        <Row gap={12} className={styles.senses}>
          <Switch
            label={t('senses.look')}
            checked={isLooking}
            onCheckedChange={(on) => useLookingThrough.setState({ address: on ? robot.address : null })}
          />
          <FaceSign robot={robot} />
        </Row>
      )}
      {robot && <Trouble robot={robot} />}
    </div>
  );
});

function Trouble({ robot }: { robot: RobotView }) {
  const { t } = useTranslation();
  const { link, posture } = robot;
  if (needsStarting(robot)) {
    return <Caption tone="warn" text={t('robot.trouble.notStarted')} remedy={<WakeButton small />} />;
  }
  if (link.state === 'failing') {
    const check = (
      <Button small onClick={() => goTo('robot')}>
        {t('robot.trouble.check')}
      </Button>
    );
    return <Caption tone="bad" text={t('robot.trouble.failing')} remedy={check} />;
  }
  if (link.state === 'held') {
    return <Caption tone="warn" text={t('robot.trouble.held', { app: link.app })} remedy={<StopAppButton />} />;
  }
  if (link.state === 'connected' && (posture === 'asleep' || posture === 'limp')) {
    return <Caption tone="neutral" text={t(`robot.trouble.${posture}`)} remedy={<WakeButton small />} />;
  }
  return null;
}

function Caption({ tone, text, remedy }: { tone: Tone; text: string; remedy: ReactNode }) {
  return (
    <div className={clsx(styles.caption, toneClass(tone))} data-testid="robot-trouble">
      <p role="status">{text}</p>
      {remedy}
    </div>
  );
}
