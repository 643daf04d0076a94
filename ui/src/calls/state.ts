import {
  Ban,
  CircleCheck,
  CircleSlash,
  CircleStop,
  CircleX,
  Hand,
  MessageCircleQuestion,
  TimerOff,
} from 'lucide-react';
import type { Outcome } from '@/api/types';
import type { Call } from '@/conversation/timeline';
import type { BadgeLook } from '@/kit/Badge';
import { Spinner } from '@/kit/Spinner';

export type CallState = Outcome | 'running' | 'background' | 'waiting' | 'asking' | 'interrupted';

/** `live` is whether the call's turn is still going: a call that the app was closed on never ends. */
export function callState(call: Call, live: boolean): CallState {
  if (call.ended) return call.ended.outcome;
  if (call.detached) return 'background';
  if (!live) return 'interrupted';
  if (call.question) return 'asking';
  return call.awaitsApproval ? 'waiting' : 'running';
}

export const isRunning = (state: CallState) => state === 'running' || state === 'background';

export const CALL_LOOKS: Record<CallState, Required<BadgeLook>> = {
  running: { tone: 'accent', icon: Spinner },
  background: { tone: 'accent', icon: Spinner },
  waiting: { tone: 'warn', icon: Hand },
  asking: { tone: 'warn', icon: MessageCircleQuestion },
  interrupted: { tone: 'neutral', icon: CircleSlash },
  ok: { tone: 'good', icon: CircleCheck },
  error: { tone: 'bad', icon: CircleX },
  refused: { tone: 'warn', icon: Ban },
  timeout: { tone: 'bad', icon: TimerOff },
  cancelled: { tone: 'neutral', icon: CircleStop },
};
