import { Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { RobotView } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Stack } from '@/kit/layout';
import { command } from '@/robot/commands';
import { Reachy } from '@/robot/Reachy';
import { WakeButton } from '@/robot/remedies';
import { canMove, needsStarting, robotName, robotState } from '@/robot/status';
import styles from './robot.module.css';

/** The live robot with its name and state. It stays in view while the controls scroll. */
export function Portrait({ robot }: { robot: RobotView }) {
  const { t } = useTranslation();
  const { text, tone } = robotState(robot);
  const resting = robot.link.state === 'connected' && (robot.posture === 'asleep' || robot.posture === 'limp');
  return (
    <Stack gap={8} className={styles.portrait}>
      <Reachy className={styles.drawing} />
      <h2>{robotName(robot)}</h2>
      <div data-testid="robot-state">
        <Badge tone={tone}>{text}</Badge>
      </div>
      <div className={styles.posture}>
        {resting || needsStarting(robot) ? (
          <WakeButton />
        ) : (
          <Button icon={Moon} disabled={!canMove(robot)} onClick={() => void command({ type: 'sleep' })}>
            {t('robot.sleep')}
          </Button>
        )}
      </div>
    </Stack>
  );
}
