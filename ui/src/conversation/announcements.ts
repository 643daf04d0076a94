// What a screen reader is told. It comes from the live stream alone, so opening a conversation says nothing.

import { t } from 'i18next';
import { create } from 'zustand';
import type { Event } from '@/api/types';
import { useNavigation } from '@/app/navigation';
import { toolName } from '@/kit/format';
import { wordsOf } from '@/locales/backend';
import { useOpenConversation } from './open';

/** About a minute of speech. */
const LONGEST_REPLY = 1000;
/** A line is queued for speech as it arrives. Left longer, it would be met again by someone reading the page. */
const KEPT_MS = 7000;

export const useAnnouncements = create<{ lines: { id: number; text: string }[] }>(() => ({ lines: [] }));

let count = 0;

export function announceEvent(event: Event) {
  const text = inWords(event);
  if (!text) return;
  const line = { id: ++count, text };
  useAnnouncements.setState(({ lines }) => ({ lines: [...lines, line] }));
  setTimeout(
    () => useAnnouncements.setState(({ lines }) => ({ lines: lines.filter((other) => other !== line) })),
    KEPT_MS,
  );
}

function inWords(event: Event): string | null {
  switch (event.type) {
    case 'callStarted':
      return t('talk.announce.call', { tool: toolName(event.tool), state: t('calls.state.running') });
    case 'callEnded':
      return t('talk.announce.call', { tool: toolName(event.tool), state: t(`calls.state.${event.outcome}`) });
    case 'approvalAsked':
      return t('talk.announce.approval', { tool: toolName(event.tool) });
    case 'questionAsked':
      return event.fault === null ? t('talk.announce.question') : null;
    case 'replied':
      return reply(event.text.trim());
    case 'turnEnded':
      // In view, a failure is an alert already.
      if (event.problem) return isInView(event.conversation) ? null : wordsOf(event.problem).message;
      return event.reason === 'stopped' ? t('talk.announce.stopped') : null;
    default:
      return null;
  }
}

function reply(text: string): string | null {
  if (text.length > LONGEST_REPLY) return t('talk.announce.longReply', { text: text.slice(0, LONGEST_REPLY) });
  return text ? t('talk.announce.reply', { text }) : null;
}

function isInView(conversation: string) {
  // A new conversation's first events can arrive before its ID does.
  const open = useOpenConversation.getState().id ?? conversation;
  return useNavigation.getState().screen === 'talk' && open === conversation;
}
