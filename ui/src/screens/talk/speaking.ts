// Starts turns. The composer, the first steps and "Ask again" share one state, so they fail in one place.

import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { flushDrafts } from '@/screens/profiles/drafts';

export const useSpeaking = create<{ sending: boolean; failure: Failure | null }>(() => ({
  sending: false,
  failure: null,
}));

async function startTurn(request: () => Promise<string>): Promise<boolean> {
  if (useSpeaking.getState().sending) return false;
  useSpeaking.setState({ sending: true, failure: null });
  try {
    // An edit made a moment ago applies to this turn.
    await flushDrafts();
    openConversation(await request());
    useSpeaking.setState({ sending: false });
    return true;
  } catch (thrown) {
    useSpeaking.setState({ sending: false, failure: Failure.from(thrown) });
    return false;
  }
}

/** Resolves to whether the turn started. */
export function say(text: string): Promise<boolean> {
  return startTurn(() => call('say', { conversation: useOpenConversation.getState().id, text }));
}

export function greet(): Promise<boolean> {
  return startTurn(() => call('greet'));
}

export function forgetFailure() {
  useSpeaking.setState({ failure: null });
}
