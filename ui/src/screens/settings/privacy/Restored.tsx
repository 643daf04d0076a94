import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { announce } from '@/kit/toasts';
import { showSpacesTab } from '@/sources/browsing';
import { useIsErasing } from './erasing';
import { undoRestore, useRestored } from './restoring';

export function Restored() {
  const { t } = useTranslation();
  const latest = useRestored((state) => state.latest);
  const isErasing = useIsErasing();
  const undoing = useMutation({ mutationFn: undoRestore, onSuccess: () => announce(t('backup.undone')) });
  if (!latest) return null;
  const { previous, withheld, scripts } = latest;

  const actions = (
    <>
      <Button small icon={Undo2} busy={undoing.isPending} disabled={isErasing} onClick={() => undoing.mutate(latest)}>
        {t('backup.undo')}
      </Button>
      {scripts.length > 0 && (
        <Button small onClick={() => showSpacesTab('local')}>
          {t('backup.reviewScripts')}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Note key={previous} ref={reveal} tone="good" role="status" title={t('backup.restored')} actions={actions}>
        {withheld.length > 0 && <p>{t('backup.withheld')}</p>}
        {scripts.length > 0 && <p>{t('backup.scripts', { count: scripts.length })}</p>}
        <p>{t('backup.previous')}</p>
        <Identifier id={previous} />
      </Note>
      {undoing.error && <ProblemNote problem={undoing.error} />}
    </>
  );
}

const revealed = new Set<string>();

/** It is at the foot of a long page. Once only, so that the page opens at its top when the person comes back. */
function reveal(note: HTMLElement | null) {
  const previous = useRestored.getState().latest?.previous;
  if (!note || !previous || revealed.has(previous)) return;
  revealed.add(previous);
  note.scrollIntoView({ block: 'center' });
}
