import { useEffect, useRef } from 'react';
import { useNavigation } from '@/app/navigation';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { isReady, type Pack, usePack } from '@/model/builtIn';
import { forgetVoiceFailure, missingPack, moveVoice, turnOn, useVoiceRequest } from './controls';
import { useVoice, voiceNow } from './status';

/** Keeps voice and the open conversation together, whichever of them moves and whichever screen is shown. */
export function VoiceFollower() {
  const conversation = useVoice()?.conversation;
  const { pending, failure } = useVoiceRequest();
  const pack = missingPack(failure);

  useEffect(() => {
    if (conversation !== undefined && pending === 0) openConversation(conversation);
  }, [conversation, pending]);

  useEffect(
    () =>
      useOpenConversation.subscribe(({ id }, before) => {
        const view = voiceNow();
        if (!view || !before.restored || id === before.id) return;
        if (id !== view.conversation || useVoiceRequest.getState().pending > 0) void moveVoice();
      }),
    [],
  );

  return pack && <AwaitedDownload key={pack} pack={pack} />;
}

function AwaitedDownload({ pack }: { pack: Pack }) {
  const view = usePack(pack).data;
  const onTalk = useNavigation((state) => state.screen === 'talk');
  const wasMissing = useRef(false);

  useEffect(() => {
    if (!view) return;
    if (isReady(view)) {
      if (wasMissing.current) void turnOn();
      return;
    }
    wasMissing.current = true;
    // An offer that was walked away from must not open the microphone after some later download.
    if (!onTalk && view.stage === null) forgetVoiceFailure();
  }, [view, onTalk]);

  return null;
}
