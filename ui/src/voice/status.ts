// What voice is doing, in the terms that the screens use.

import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { backendQuery, queryClient } from '@/api/queries';
import type { VoiceView } from '@/api/types';
import type { Activity } from '@/conversation/timeline';

const VOICE = backendQuery('voice');

const ifOn = (view: VoiceView | undefined) => (view && view.state.type !== 'off' ? view : null);

/** The view while voice is on, and otherwise null. */
export const voiceNow = () => ifOn(queryClient.getQueryData(VOICE.queryKey));

export const useVoice = () => ifOn(useQuery(VOICE).data);

/** Unlike `useVoice`, these do not redraw at each word of a caption. */
export const useIsVoiceOn = () => useQuery({ ...VOICE, select: (view) => ifOn(view) !== null }).data ?? false;

/** The online service whose own model is answering in place of the chosen one. */
export const useAnsweringService = () => useQuery({ ...VOICE, select: (view) => ifOn(view)?.destination ?? null }).data;

export function microphoneState({ state, devices, isMuted, isMicrophoneOpen }: VoiceView) {
  if (state.type !== 'on' && state.type !== 'off') return state.type;
  if (isMuted) return 'muted';
  if (!devices.microphone) return 'noMicrophone';
  return isMicrophoneOpen ? 'open' : 'closed';
}

export function voiceState(view: VoiceView, activity: Activity) {
  const microphone = microphoneState(view);
  if (microphone !== 'open' && microphone !== 'closed') return microphone;
  if (view.caption !== null) return 'hearing';
  if (activity === 'speaking') return 'speaking';
  if (activity === 'thinking' || activity === 'usingTool') return 'working';
  return microphone === 'open' ? 'listening' : 'closed';
}

export const whereSoundGoes = ({ destination }: VoiceView) =>
  destination === null ? t('voice.staysHere') : t('voice.sentTo', { destination });
