// Starts turns. The composer, the first steps and "Ask again" share one state, so they fail in one place.

import { t } from 'i18next';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { holdUntilReady } from '@/conversation/holding';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { flushDrafts } from '@/profile/drafts';

export const useSpeaking = create<{ sending: boolean; failure: Failure | null }>(() => ({
  sending: false,
  failure: null,
}));

async function startTurn(text: string, request: () => Promise<string>, onHeld?: () => void): Promise<boolean> {
  if (useSpeaking.getState().sending) return false;
  useSpeaking.setState({ sending: true, failure: null });
  try {
    const send = await holdUntilReady(text, onHeld);
    if (send) {
      // An edit made a moment ago applies to this turn.
      await flushDrafts();
      openConversation(await request());
    }
    useSpeaking.setState({ sending: false });
    return send;
  } catch (thrown) {
    useSpeaking.setState({ sending: false, failure: Failure.from(thrown) });
    return false;
  }
}

/** Resolves to whether the turn started. `onHeld` runs if the message has to wait first. */
export function say(text: string, onHeld?: () => void): Promise<boolean> {
  const conversation = useOpenConversation.getState().id;
  return startTurn(text, () => call('say', { conversation, text }), onHeld);
}

export function greet(): Promise<boolean> {
  return startTurn(t('talk.welcome.greet'), () => call('greet'));
}

export function forgetFailure() {
  useSpeaking.setState({ failure: null });
}
