import clsx from 'clsx';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import type { TurnRow } from '@/api/types';
import { openTurn } from '@/app/navigation';
import { duration, moment, toolName } from '@/kit/format';
import { OutcomeBadge } from './OutcomeBadge';
import styles from './turns.module.css';

export const TurnLine = memo(function TurnLine({ row }: { row: TurnRow }) {
  const { t } = useTranslation();
  const tools = [...new Set(row.calls.map(({ tool }) => tool))];
  return (
    <button
      className={styles.line}
      data-testid="turn-row"
      data-outcome={row.outcome}
      onClick={() => openTurn(row.conversation, row.turn)}
    >
      <small className={styles.clamped}>{moment(row.at)}</small>
      <strong className={styles.clamped} dir="auto">
        {row.heard || t('voice.noWords')}
      </strong>
      <span className={clsx(styles.clamped, tools.length === 0 && styles.soft)} title={tools.join('\n')}>
        {tools.map(toolName).join(', ') || (row.outcome === 'done' && t('debug.noTool'))}
      </span>
      <span className={styles.did}>
        <OutcomeBadge outcome={row.outcome} />
        {row.durationMs > 0 && <small>{duration(row.durationMs)}</small>}
      </span>
      <span className={clsx(styles.clamped, styles.soft)} dir="auto">
        {row.said}
      </span>
    </button>
  );
});
