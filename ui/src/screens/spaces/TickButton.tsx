import { Check } from 'lucide-react';
import { Button } from '@/kit/Button';
import { attempt } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';

export function TickButton({ ids, profile, label }: { ids: string[]; profile: string; label: string }) {
  const tick = () => void attempt(editProfile('tickTools', { name: profile, ids, ticked: true }));
  return (
    <Button small icon={Check} onClick={tick}>
      {label}
    </Button>
  );
}
