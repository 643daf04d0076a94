import { type Args, call, type Method, type Result } from '@/api/backend';
import { backendQuery, queryClient, refresh } from '@/api/queries';
import { createQueue } from '@/api/queue';
import type { ProfileView } from '@/api/types';

type Edit = { [M in Method]: Result<M> extends ProfileView ? M : never }[Method];

const edits = createQueue();

/** Edits run one at a time, so that a slow answer never replaces a newer one on screen. */
export function editProfile<M extends Edit>(method: M, ...args: Args<M>): Promise<ProfileView> {
  return edits.run(async () => {
    const profile = (await call(method, ...args)) as ProfileView;
    const { queryKey } = backendQuery('profile', { name: profile.name });
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, profile);
    // The fetch just dropped may have been for someone else's change.
    void queryClient.invalidateQueries({ queryKey });
    return profile;
  });
}

export async function activateProfile(name: string) {
  await editProfile('activateProfile', { name });
  await refresh('status');
}
