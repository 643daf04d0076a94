import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Note } from '@/kit/Note';
import { TickButton } from '../TickButton';

/** Allowing a file or making a tool ticks nothing, so this is the step that is left. */
export function TickOffer({ ids, profile, title }: { ids: string[]; profile: string; title?: string }) {
  const { t } = useTranslation();
  const ticked = useBackend('profile', { name: profile }).data?.ticked;
  if (!ticked || ids.every((id) => ticked.includes(id))) return null;
  const count = ids.length;
  const tick = <TickButton ids={ids} profile={profile} label={t('local.tick.action', { count })} />;
  return <Note tone="accent" role="status" title={title ?? t('local.tick.title', { count, profile })} actions={tick} />;
}
