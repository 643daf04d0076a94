import { MessageCircle, SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Hint, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Empty, Loaded } from '@/kit/states';
import { useDebounced } from '@/kit/useDebounced';
import { useFeed } from './feed';
import { FilterBar } from './FilterBar';
import { clearFilters, toTurnFilter, useFilters } from './filters';
import { TurnList } from './TurnList';
import styles from './turns.module.css';

const TYPING_PAUSE_MS = 120;

export function TurnsTab() {
  const { t } = useTranslation();
  const filters = useFilters();
  const text = useDebounced(filters.text, TYPING_PAUSE_MS);
  const { newest, older } = useFeed(toTurnFilter({ ...filters, text }));
  const mayLoadOlder = newest.data?.hasOlder && !newest.isPlaceholderData && !older.isPending && !older.isError;

  return (
    <Stack className={styles.tab}>
      <Hint>{t('debug.list.hint')}</Hint>
      <FilterBar />
      <Loaded query={newest}>
        {({ name, rows }) =>
          rows.length === 0 ? (
            <NoTurns isFiltered={name !== '{}'} />
          ) : (
            <TurnList key={name} rows={rows} onNearEnd={mayLoadOlder ? older.mutate : undefined} />
          )
        }
      </Loaded>
      {older.error && <ProblemNote problem={older.error} onRetry={older.reset} />}
    </Stack>
  );
}

function NoTurns({ isFiltered }: { isFiltered: boolean }) {
  const { t } = useTranslation();
  return isFiltered ? (
    <Empty icon={SearchX} title={t('debug.list.noMatch')} hint={t('debug.list.noMatchHint')}>
      <Button onClick={clearFilters}>{t('debug.filter.clear')}</Button>
    </Empty>
  ) : (
    <Empty icon={MessageCircle} title={t('debug.list.none')} hint={t('debug.list.noneHint')}>
      <Button look="primary" onClick={() => goTo('talk')}>
        {t('common.goTalk')}
      </Button>
    </Empty>
  );
}
