import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { SearchX } from 'lucide-react';
import { useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { SpaceCard, SpaceSort } from '@/api/types';
import { Button } from '@/kit/Button';
import { SearchInput, Select } from '@/kit/fields';
import { Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Spinner } from '@/kit/Spinner';
import { Empty, Loaded, Loading } from '@/kit/states';
import { useDebounced } from '@/kit/useDebounced';
import { useBrowsing } from '@/sources/browsing';
import { HubCard } from './HubCard';
import { OpenAdvanced } from './OpenAdvanced';
import styles from './spaces.module.css';

const SORTS: SpaceSort[] = ['likes', 'trending', 'newest', 'updated'];
const TYPING_PAUSE_MS = 300;

export function Discover() {
  const { t } = useTranslation();
  const { words: typed, sort } = useBrowsing();
  const words = useDebounced(typed.trim(), TYPING_PAUSE_MS);
  const featured = useBackend('featuredSpaces');
  // Under the featured cards, the rest can follow the first paint.
  const isFeaturedDrawn = useDeferredValue(featured.isFetched, false);

  return (
    <Stack gap={14}>
      <Row>
        <SearchInput
          label={t('spaces.search')}
          data-testid="space-search"
          value={typed}
          onChange={(event) => useBrowsing.setState({ words: event.target.value })}
        />
        <Select
          aria-label={t('spaces.sort.label')}
          value={sort}
          onChange={(event) => useBrowsing.setState({ sort: event.target.value as SpaceSort })}
        >
          {SORTS.map((sort) => (
            <option key={sort} value={sort}>
              {t(`spaces.sort.${sort}`)}
            </option>
          ))}
        </Select>
      </Row>

      {words === '' && (
        <>
          <h2 className={styles.heading}>{t('spaces.featured')}</h2>
          <Loaded query={featured}>{(spaces) => <Cards spaces={spaces} />}</Loaded>
        </>
      )}

      {/* Featured cards arriving late would push these from under the pointer. */}
      {(words !== '' || isFeaturedDrawn) && <Results words={words} sort={sort} />}
    </Stack>
  );
}

function Results({ words, sort }: { words: string; sort: SpaceSort }) {
  const { t } = useTranslation();
  const search = useInfiniteQuery({
    queryKey: ['searchSpaces', words, sort],
    queryFn: ({ pageParam }) => call('searchSpaces', { words, sort, cursor: pageParam }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.cursor,
    placeholderData: keepPreviousData,
  });

  const bySlug = new Map(search.data?.pages.flatMap((page) => page.spaces).map((space) => [space.slug, space]));
  const found = [...bySlug.values()].filter((space) => words !== '' || !space.featured);

  return (
    <>
      <Row className={styles.heading} aria-live="polite">
        <h2>{words ? t('spaces.results', { words }) : t('spaces.community')}</h2>
        {search.isPlaceholderData && <Spinner />}
      </Row>
      {search.isPending && <Loading label={t('spaces.searching')} />}
      {found.length > 0 && <Cards spaces={found} stale={search.isPlaceholderData} />}
      {search.isSuccess && !search.isPlaceholderData && found.length === 0 && (
        <Empty icon={SearchX} title={t('spaces.nothingFound')} hint={t('spaces.nothingFoundHint')} />
      )}
      {search.error ? (
        <ProblemNote
          problem={search.error}
          actions={<OpenAdvanced space={words} problem={search.error} />}
          onRetry={search.isFetchNextPageError ? search.fetchNextPage : search.refetch}
        />
      ) : (
        search.hasNextPage && (
          <Button className={styles.more} busy={search.isFetching} onClick={() => void search.fetchNextPage()}>
            {t('spaces.loadMore')}
          </Button>
        )
      )}
    </>
  );
}

function Cards({ spaces, stale }: { spaces: SpaceCard[]; stale?: boolean }) {
  return (
    <div className={clsx(styles.grid, stale && styles.stale)} aria-busy={stale}>
      {spaces.map((space) => (
        <HubCard key={space.slug} space={space} />
      ))}
    </div>
  );
}
