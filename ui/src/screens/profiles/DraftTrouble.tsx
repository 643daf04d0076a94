import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '@/kit/Button';
import { CodeBlock } from '@/kit/code';
import { Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { offerUndo } from '@/kit/toasts';
import type { Autosave } from '@/profile/autosave';
import styles from './profiles.module.css';

const bringIntoView = (note: HTMLElement | null) => note?.scrollIntoView({ block: 'nearest' });

/** Why a text is not saved, and the way out. */
export function DraftTrouble({ autosave }: { autosave: Autosave }) {
  const { t } = useTranslation();
  const { text, status } = useStore(autosave.store);
  if (status.state === 'failed') return <ProblemNote problem={status.failure} onRetry={() => autosave.flush()} />;
  if (status.state !== 'conflict') return null;

  // Their text stays in the profile's edit history. Mine was never saved, so only this brings it back.
  function takeTheirs() {
    autosave.takeTheirs();
    offerUndo(t('profiles.conflict.tookTheirs'), () => autosave.edit(text));
  }

  const versions = [
    {
      label: t('profiles.conflict.mine'),
      text,
      action: t('profiles.conflict.keepMine'),
      choose: () => autosave.keepMine(),
    },
    {
      label: t('profiles.conflict.theirs'),
      text: status.theirs,
      action: t('profiles.conflict.keepTheirs'),
      choose: takeTheirs,
    },
  ];

  return (
    <Note ref={bringIntoView} tone="warn" role="alert" title={t('profiles.conflict.title')}>
      <p>{t('profiles.conflict.advice')}</p>
      <div className={styles.versions}>
        {versions.map(({ label, text, action, choose }) => (
          <Stack key={label} gap={6}>
            <strong>{label}</strong>
            <CodeBlock label={label} text={text} />
            <Button small onClick={choose}>
              {action}
            </Button>
          </Stack>
        ))}
      </div>
    </Note>
  );
}
