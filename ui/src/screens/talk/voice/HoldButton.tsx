import { Mic } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { holdToTalk } from '@/voice/controls';
import styles from './voice.module.css';

/** Where Space has work that no other key does. A plain button can still be pressed with Enter. */
const NEEDS_SPACE =
  'input, textarea, select, [contenteditable], [role=checkbox], [role=radio], [role=menu], [role=dialog]';

function isTalkKey({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent) {
  return key === ' ' && !(ctrlKey || altKey || metaKey) && !(target instanceof Element && target.closest(NEEDS_SPACE));
}

export function HoldButton({ disabled }: { disabled: boolean }) {
  const { t } = useTranslation();
  const [pressed, setPressed] = useState(false);
  const held = pressed && !disabled;

  useEffect(() => {
    if (!held) return;
    holdToTalk(true);
    return () => holdToTalk(false);
  }, [held]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onKey(event: KeyboardEvent) {
      const talks = isTalkKey(event);
      if (talks) event.preventDefault();
      // The focus may have moved to a text field since the key went down.
      if (event.type === 'keyup' && event.key === ' ') setPressed(false);
      else if (talks) setPressed(true);
    }
    addEventListener('keydown', onKey, { signal });
    addEventListener('keyup', onKey, { signal });
    addEventListener('blur', () => setPressed(false), { signal });
    return () => listening.abort();
  }, []);

  return (
    <Button
      look={held ? 'primary' : 'plain'}
      icon={Mic}
      className={styles.hold}
      data-testid="hold"
      disabled={disabled}
      aria-pressed={held}
      aria-keyshortcuts="Space"
      onPointerDown={({ button, currentTarget, pointerId }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        // WebKit would leave the focus in the message field, where Space types.
        currentTarget.focus();
        setPressed(true);
      }}
      onKeyDown={({ key }) => key === 'Enter' && setPressed(true)}
      onKeyUp={({ key }) => key === 'Enter' && setPressed(false)}
      onBlur={() => setPressed(false)}
      onLostPointerCapture={() => setPressed(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {held ? t('voice.held') : t('voice.hold')}
      {!held && <small>{t('voice.holdKey')}</small>}
    </Button>
  );
}
