import { AudioLines, Play } from 'lucide-react';
import type { BodyCommand, RobotView } from '@/api/types';
import { Card } from '@/kit/layout';
import { command } from '@/robot/commands';
import { canMove, moveTitle } from '@/robot/status';
import styles from './controls.module.css';

interface Props {
  title: string;
  names: string[];
  robot: RobotView;
  play: (name: string) => BodyCommand;
}

export function Gallery({ title, names, robot, play }: Props) {
  return (
    <Card>
      <h2>{title}</h2>
      <ul className={styles.moves} aria-label={title}>
        {names.map((name) => (
          <li key={name}>
            <button
              className={styles.move}
              disabled={!canMove(robot)}
              aria-current={name === robot.activity}
              // Resting first empties the queue, so that it plays now.
              onClick={() => void command({ type: 'rest' }, play(name))}
            >
              {name === robot.activity ? <AudioLines aria-hidden /> : <Play fill="currentColor" aria-hidden />}
              {moveTitle(name)}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
