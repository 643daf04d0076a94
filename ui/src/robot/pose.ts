import type { Activity } from '@/conversation/timeline';

/** Angles in degrees, as the person facing the robot sees them: positive is right, down and clockwise. */
export interface Pose {
  yaw: number;
  pitch: number;
  roll: number;
  leftAntenna: number;
  rightAntenna: number;
}

/** How the virtual robot holds itself while it does each thing. */
export const POSES: Record<Activity, Pose> = {
  ready: { yaw: 0, pitch: 0, roll: -3, leftAntenna: -16, rightAntenna: 16 },
  thinking: { yaw: -14, pitch: -12, roll: -9, leftAntenna: -42, rightAntenna: 2 },
  usingTool: { yaw: 26, pitch: 3, roll: 4, leftAntenna: 10, rightAntenna: 26 },
  waiting: { yaw: 8, pitch: -3, roll: 11, leftAntenna: -6, rightAntenna: 58 },
  speaking: { yaw: 0, pitch: 5, roll: 2, leftAntenna: -7, rightAntenna: 7 },
};
