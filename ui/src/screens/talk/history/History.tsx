import clsx from 'clsx';
import { Bookmark, History as HistoryIcon, SearchX, Trash2 } from 'lucide-react';
import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { ConversationSummary } from '@/api/types';
import { useBusyConversation } from '@/conversation/logs';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { IconButton } from '@/kit/Button';
import { SearchInput } from '@/kit/fields';
import { moment } from '@/kit/format';
import { Hint, Row } from '@/kit/layout';
import { Popover } from '@/kit/Popover';
import { Empty, Loaded } from '@/kit/states';
import { attempt } from '@/kit/toasts';
import { VirtualRows } from '@/kit/VirtualRows';
import { useRemoved } from '@/removal/pending';
import { deleteConversation } from './deleting';
import styles from './history.module.css';

export const History = memo(function History() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <Popover
      label={t('talk.history.title')}
      trigger={<IconButton icon={HistoryIcon} label={t('talk.history.title')} />}
      open={open}
      onOpenChange={setOpen}
    >
      <Contents onOpened={() => setOpen(false)} />
    </Popover>
  );
});

function Contents({ onOpened }: { onOpened: () => void }) {
  const { t } = useTranslation();
  const conversations = useBackend('conversations');
  const keepDays = useBackend('settings').data?.keepDays ?? 0;
  const removed = useRemoved('conversation');
  const [search, setSearch] = useState('');
  const [scroller, setScroller] = useState<HTMLElement | null>(null);

  const rows = (conversations.data ?? [])
    .filter(({ id, title }) => !removed.includes(id) && title.toLowerCase().includes(search.trim().toLowerCase()))
    .map((summary) => ({ key: summary.id, summary }));
  const empty = search ? (
    <Empty icon={SearchX} title={t('talk.history.noMatch')} hint={t('talk.history.noMatchHint')} />
  ) : (
    <Empty icon={HistoryIcon} title={t('talk.history.none')} hint={t('talk.history.noneHint')} />
  );

  return (
    <>
      <div className={styles.search}>
        <SearchInput
          label={t('talk.history.search')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      <div ref={setScroller} className={clsx(styles.list, rows.length === 0 && styles.rowless)}>
        <Loaded query={conversations}>{() => rows.length === 0 && empty}</Loaded>
        <VirtualRows rows={rows} scroller={scroller} rowHeight={54}>
          {({ summary }) => <Entry summary={summary} onOpened={onOpened} />}
        </VirtualRows>
      </div>
      {keepDays > 0 && <Hint className={styles.footnote}>{t('talk.history.expiry', { count: keepDays })}</Hint>}
    </>
  );
}

function Entry({ summary, onOpened }: { summary: ConversationSummary; onOpened: () => void }) {
  const { t } = useTranslation();
  const { id, profile, updatedAt, saved } = summary;
  const current = useOpenConversation((state) => state.id === id);
  const busy = useBusyConversation() === id;
  const title = summary.title || t('talk.turn.greeting');

  function open() {
    openConversation(id);
    onOpened();
  }

  return (
    <Row gap={2} className={styles.row} role="group" aria-label={title}>
      <button className={styles.open} aria-current={current} onClick={open}>
        <span>{title}</span>
        <small>{t('talk.history.about', { when: moment(updatedAt), profile })}</small>
      </button>
      <IconButton
        small
        icon={Bookmark}
        label={t('talk.history.save')}
        aria-pressed={saved}
        onClick={() => void attempt(call('saveConversation', { id, saved: !saved }))}
      />
      <IconButton
        small
        icon={Trash2}
        label={t('talk.history.delete')}
        disabled={busy}
        onClick={() => deleteConversation(id)}
      />
    </Row>
  );
}
