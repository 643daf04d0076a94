import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '@/api/backend';
import { Button } from './Button';
import { attempt } from './toasts';

/** Opens in the system's browser, through the backend, so the window itself never leaves the app. */
export function ExternalLink({ url, label, children }: { url: string; label?: string; children: ReactNode }) {
  return (
    <Button
      look="link"
      role="link"
      aria-label={label}
      title={url}
      onClick={() => void attempt(call('openLink', { url }))}
    >
      <span>{children}</span>
      <ArrowUpRight aria-hidden />
    </Button>
  );
}
