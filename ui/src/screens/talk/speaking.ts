// Starts turns. The composer, the first steps and "Ask again" share one state, so they fail in one place.

import { t } from 'i18next';
import { create } from 'zustand';
import { call } from '@/api/backend';
import { Failure } from '@/api/failure';
import { turnEnded } from '@/conversation/logs';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { flushDrafts } from '@/screens/profiles/drafts';
import { holdUntilReady } from './holding';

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

async function interrupt(conversation: string) {
  await call('stop');
  await turnEnded(conversation);
}

interface Manner {
  /** Runs if the message has to wait first. */
  onHeld?: () => void;
  /** Ends the turn that is running. */
  interrupts?: boolean;
}

/** Resolves to whether the turn started. */
export function say(text: string, { onHeld, interrupts }: Manner = {}): Promise<boolean> {
  const conversation = useOpenConversation.getState().id;
  async function request() {
    if (interrupts && conversation) await interrupt(conversation);
    return call('say', { conversation, text });
  }
  return startTurn(text, request, onHeld);
}

export function greet(): Promise<boolean> {
  return startTurn(t('talk.welcome.greet'), () => call('greet'));
}

export function forgetFailure() {
  useSpeaking.setState({ failure: null });
}
