import { useBackend } from '@/api/queries';
import type { Tool } from '@/api/types';
import { sourcesFor } from '@/profile/toolRows';

/** Files may write an ID in any case. */
export const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const has = (ids: string[], id: string) => ids.some((other) => isSame(other, id));

export const without = (ids: string[], others: string[]) => ids.filter((id) => !has(others, id));

export type ProfileTool = Tool & { isTicked: boolean };

/** Every tool that a profile could tick, described as that profile describes it. */
export function useProfileTools(name: string) {
  const [sources, profile] = [useBackend('sources'), useBackend('profile', { name })];
  const ticked = new Set(profile.data?.ticked.map((id) => id.toLowerCase()));
  const tools = sourcesFor(name, sources.data?.sources ?? [])
    .flatMap((source) => source.tools)
    .map((tool): ProfileTool => {
      const key = tool.id.toLowerCase();
      const description = profile.data?.notes[key]?.description ?? tool.description;
      return { ...tool, description, isTicked: ticked.has(key) };
    });
  return { tools, isPending: sources.isPending || profile.isPending, error: sources.error ?? profile.error };
}
