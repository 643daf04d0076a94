// Turning voice on and off, and what the person does to it in between.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { type AnyProblem, Failure } from '@/api/failure';
import { refresh } from '@/api/queries';
import { createQueue } from '@/api/queue';
import { useOpenConversation } from '@/conversation/open';
import { attempt } from '@/kit/toasts';
import { type Pack, refreshPack } from '@/model/builtIn';
import { flushDrafts } from '@/profile/drafts';

interface State {
  /** Requests to start or to move that are not answered yet. Until they are, the view is behind. */
  pending: number;
  /** Why voice could not start. */
  failure: Failure | null;
}

export const useVoiceRequest = create<State>(() => ({ pending: 0, failure: null }));

export function missingPack(problem: AnyProblem | null): Pack | null {
  if (problem?.code === 'speechMissing') return 'speech';
  return problem?.code === 'builtInMissing' ? 'builtIn' : null;
}

async function askFor(method: 'startVoice' | 'moveVoice') {
  useVoiceRequest.setState(({ pending }) => ({ pending: pending + 1, failure: null }));
  try {
    await flushDrafts();
    await call(method, { conversation: useOpenConversation.getState().id });
  } catch (thrown) {
    const failure = Failure.from(thrown);
    const pack = missingPack(failure);
    if (pack) await refreshPack(pack);
    useVoiceRequest.setState({ failure });
  }
  await refresh('voice');
  useVoiceRequest.setState(({ pending }) => ({ pending: pending - 1 }));
}

/** Both are for the open conversation. */
export const turnOn = () => askFor('startVoice');
export const moveVoice = () => askFor('moveVoice');

export function forgetVoiceFailure() {
  useVoiceRequest.setState({ failure: null });
}

/** Also ends a test or a preview, and dismisses a problem. */
export function turnOff() {
  forgetVoiceFailure();
  void attempt(call('stopVoice'));
}

/** A release that overtook its press would leave the microphone open. */
const inOrder = createQueue();

export function mute(muted: boolean) {
  void attempt(inOrder.run(() => call('mute', { muted })));
}

export function holdToTalk(held: boolean) {
  void attempt(inOrder.run(() => call('holdToTalk', { held })));
}
