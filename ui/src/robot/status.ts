// Puts the robot's view into words.

import { t } from 'i18next';
import type { RobotView } from '@/api/types';
import type { Tone } from '@/kit/tone';
import { moves } from '@/locales/en/moves';

const isNamed = (move: string): move is keyof typeof moves => Object.hasOwn(moves, move);

export const moveTitle = (move: string) => (isNamed(move) ? t(`moves.${move}`) : move);

export const robotName = ({ address, identity }: RobotView) =>
  address === null ? t('robot.virtual') : identity?.name || address;

export const canMove = ({ link, posture }: RobotView) => link.state === 'connected' && posture === 'awake';

export const isMoving = ({ activity, tracking, posture, link }: RobotView) =>
  link.state === 'connected' && (activity !== null || tracking || posture === 'waking' || posture === 'fallingAsleep');

/** The daemon answers but has not started the motors, which Wake does. */
export const needsStarting = ({ link }: RobotView) =>
  link.state === 'failing' && link.problem.code === 'robotNotRunning';

export function robotState(robot: RobotView): { text: string; tone: Tone } {
  const { link, posture, activity, tracking } = robot;
  if (needsStarting(robot)) return { text: t('robot.state.notStarted'), tone: 'warn' };
  if (link.state === 'failing') return { text: t('robot.state.failing'), tone: 'bad' };
  if (link.state === 'connecting') return { text: t('robot.state.connecting'), tone: 'neutral' };
  if (link.state === 'held') return { text: t('robot.state.held', { app: link.app }), tone: 'warn' };
  if (posture !== 'awake') return { text: t(`robot.state.${posture}`), tone: 'neutral' };
  if (activity !== null) {
    const text = isNamed(activity) ? t('robot.state.playing', { move: moveTitle(activity) }) : t('robot.state.moving');
    return { text, tone: 'accent' };
  }
  return tracking
    ? { text: t('robot.state.tracking'), tone: 'accent' }
    : { text: t('robot.state.awake'), tone: 'good' };
}
