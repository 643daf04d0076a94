import { Check } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { editProfile } from '@/screens/profiles/edits';

/** Allowing a file or making a tool ticks nothing, so this is the step that is left. */
export function TickOffer({ ids, profile, title }: { ids: string[]; profile: string; title?: string }) {
  const { t } = useTranslation();
  const ticked = useBackend('profile', { name: profile }).data?.ticked;
  if (!ticked || ids.every((id) => ticked.includes(id))) return null;
  const count = ids.length;
  const tick = (
    <Button
      small
      icon={Check}
      onClick={() => void attempt(editProfile('tickTools', { name: profile, ids, ticked: true }))}
    >
      {t('local.tick.action', { count })}
    </Button>
  );
  return <Note tone="accent" role="status" title={title ?? t('local.tick.title', { count, profile })} actions={tick} />;
}
