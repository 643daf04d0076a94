import { call } from '@/api/backend';
import type { Applied, Change, Check } from '@/api/types';
import { editProfile } from '@/profile/edits';
import { useRehearsal } from '@/rehearsal/useRehearsal';

export interface Fix {
  change: Change | null;
  insist?: boolean;
}

/** `onApplied` runs even if the change has taken away what asked for it. */
export function useApplying(profile: string, check: Check | null, onApplied: (applied: Applied, fix: Fix) => void) {
  return useRehearsal(async (fix: Fix) => {
    const applied = await call('applyChange', { profile, check, change: fix.change, insist: fix.insist ?? false });
    if (applied.broken.length === 0) onApplied(applied, fix);
    return applied;
  });
}

export type Applying = ReturnType<typeof useApplying>;

export async function undoEdits(name: string, edits: number) {
  for (let done = 0; done < edits; done++) await editProfile('undoEdit', { name });
}
