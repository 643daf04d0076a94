import type { ProfileView, SourceView, ToolView } from '@/api/types';
import { toolName } from '@/kit/format';
import { phrase, sourceTitle } from '@/locales/backend';

export type ChecklistRow =
  { key: string; type: 'source'; source: SourceView; ids: string[] } | { key: string; type: 'tool'; tool: ToolView };

/** The sources that a profile can tick. What the person added comes before the long list of built-in tools. */
export function sourcesFor(profile: string, sources: SourceView[]): SourceView[] {
  const usable = sources.filter(({ onlyIn }) => onlyIn === null || onlyIn === profile);
  return [
    ...usable.filter(({ kind }) => kind !== 'builtIn').reverse(),
    ...usable.filter(({ kind }) => kind === 'builtIn'),
  ];
}

/** The tools that match every word, each source's under its heading. */
export function checklistRows(sources: SourceView[], search: string, notes: ProfileView['notes']): ChecklistRow[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return sources.flatMap((source): ChecklistRow[] => {
    const tools = source.tools.filter(({ id, description }) => {
      if (words.length === 0) return true;
      const text =
        `${source.title} ${sourceTitle(source)} ${toolName(id)} ${id} ${description} ${phrase(description)} ${notes[id.toLowerCase()]?.description ?? ''}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    if (tools.length === 0) return [];
    return [
      { key: source.name, type: 'source', source, ids: tools.map(({ id }) => id) },
      ...tools.map((tool) => ({ key: `${source.name} ${tool.id}`, type: 'tool' as const, tool })),
    ];
  });
}
