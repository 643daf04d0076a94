import { SearchX } from 'lucide-react';
import { startTransition, useCallback, useMemo, useOptimistic, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileView, SourceView } from '@/api/types';
import { Button } from '@/kit/Button';
import { SearchInput } from '@/kit/fields';
import { Empty } from '@/kit/states';
import { attempt } from '@/kit/toasts';
import { VirtualRows } from '@/kit/VirtualRows';
import { editProfile } from '@/profile/edits';
import { checklistRows, sourcesFor } from '@/profile/toolRows';
import { searchSpacesFor } from '@/sources/browsing';
import { SourceRow, ToolRow } from './ChecklistRows';
import styles from './tools.module.css';

interface Tick {
  ids: string[];
  ticked: boolean;
}

function withTick(before: ReadonlySet<string>, { ids, ticked }: Tick): ReadonlySet<string> {
  const after = new Set(before);
  for (const id of ids) {
    if (ticked) after.add(id);
    else after.delete(id);
  }
  return after;
}

export function ToolChecklist({ profile, sources }: { profile: ProfileView; sources: SourceView[] }) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const rows = useMemo(
    () => checklistRows(sourcesFor(profile.name, sources), search, profile.notes),
    [profile.name, profile.notes, sources, search],
  );
  const saved = useMemo<ReadonlySet<string>>(() => new Set(profile.ticked), [profile.ticked]);
  const [ticked, showTick] = useOptimistic(saved, withTick);

  const tick = useCallback(
    (ids: string[], ticked: boolean) => {
      startTransition(async () => {
        showTick({ ids, ticked });
        await attempt(editProfile('tickTools', { name: profile.name, ids, ticked }));
      });
    },
    [profile.name, showTick],
  );

  return (
    <>
      <SearchInput
        label={t('profiles.tools.search')}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div ref={setScroller} className={styles.list} role="group" aria-label={t('profiles.tools.title')}>
        <VirtualRows rows={rows} scroller={scroller} rowHeight={104}>
          {(row) =>
            row.type === 'source' ? (
              <SourceRow source={row.source} ids={row.ids} ticked={ticked} onTick={tick} />
            ) : (
              <ToolRow tool={row.tool} profile={profile} isTicked={ticked.has(row.tool.id)} onTick={tick} />
            )
          }
        </VirtualRows>
        {rows.length === 0 && (
          <Empty icon={SearchX} title={t('profiles.tools.noMatch')} hint={t('profiles.tools.noMatchHint')}>
            <Button onClick={() => searchSpacesFor(search)}>{t('profiles.tools.searchSpaces')}</Button>
          </Empty>
        )}
      </div>
    </>
  );
}
