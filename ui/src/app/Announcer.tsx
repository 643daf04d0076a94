import { VisuallyHidden } from 'radix-ui';
import { useAnnouncements } from '@/conversation/announcements';

/** Outside every screen, so that it speaks from all of them and from behind a dialog. */
export function Announcer() {
  const lines = useAnnouncements((state) => state.lines);
  return (
    <VisuallyHidden.Root asChild>
      <div aria-live="polite" aria-relevant="additions" data-testid="announcer">
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </VisuallyHidden.Root>
  );
}
