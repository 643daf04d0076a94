import { ArrowUp } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { setDraft, useOpenConversation } from '@/conversation/open';
import { IconButton } from '@/kit/Button';
import { betweenSyllables } from '@/kit/inputMethod';
import { isPlainEnter } from '@/kit/keys';
import { voiceNow } from '@/voice/status';
import { say, useSpeaking } from './speaking';
import styles from './talk.module.css';
import { MicrophoneButton } from './voice/MicrophoneButton';

/** While Reachy is `busy` the next message can be written, but not sent. */
export function Composer({ busy }: { busy: boolean }) {
  const { t } = useTranslation();
  const { id, draft } = useOpenConversation();
  const sending = useSpeaking((state) => state.sending);
  const field = useRef<HTMLTextAreaElement>(null);
  const canSend = !busy && !sending && draft.trim() !== '';

  useEffect(() => {
    // A spoken turn gives a conversation its ID, and Space must go on meaning "talk".
    if (!voiceNow()) field.current?.focus();
  }, [id]);

  // WebKit lacks `field-sizing`.
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = 'auto';
    field.current.style.height = `${field.current.scrollHeight}px`;
  }, [draft]);

  async function send() {
    if (!canSend) return;
    field.current?.focus();
    const rewrite = (change: (typed: string) => string) =>
      betweenSyllables(field.current, () => setDraft(change(useOpenConversation.getState().draft)));
    const message = { taken: false };
    function take() {
      // Anything typed while the message was on its way is the start of the next.
      if (!message.taken) rewrite((typed) => typed.replace(draft, ''));
      message.taken = true;
    }
    // A message that waits is shown above the field, and comes back if it is not sent after all.
    if (await say(draft, take)) take();
    else if (message.taken) rewrite((typed) => [draft, typed].filter(Boolean).join('\n'));
  }

  return (
    <div className={styles.composer}>
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        data-testid="composer"
        aria-label={t('talk.composer.label')}
        placeholder={t('talk.composer.placeholder')}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={(event) => {
          if (!isPlainEnter(event)) return;
          event.preventDefault();
          void send();
        }}
      />
      <MicrophoneButton />
      <IconButton
        look="primary"
        icon={ArrowUp}
        label={t('talk.composer.send')}
        data-testid="send"
        disabled={!canSend}
        onClick={() => void send()}
      />
    </div>
  );
}
