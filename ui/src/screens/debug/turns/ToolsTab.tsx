import clsx from 'clsx';
import { Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { ToolRecord } from '@/api/types';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { duration, toolName } from '@/kit/format';
import { Growing } from '@/kit/Growing';
import { Hint, Stack } from '@/kit/layout';
import { Empty, Loaded } from '@/kit/states';
import { showTurnsOf } from './filters';
import styles from './tools.module.css';

const COLUMNS = ['tool', 'calls', 'failures', 'median', 'slow'] as const;
const FIRST_DRAWN = 30;

export function ToolsTab() {
  const records = useBackend('toolRecords');
  return <Loaded query={records}>{(records) => <Records records={records} />}</Loaded>;
}

function Records({ records }: { records: ToolRecord[] }) {
  const { t } = useTranslation();
  if (records.length === 0) {
    return (
      <Empty icon={Wrench} title={t('debug.tools.none')} hint={t('debug.tools.noneHint')}>
        <Button look="primary" onClick={() => goTo('talk')}>
          {t('common.goTalk')}
        </Button>
      </Empty>
    );
  }
  return (
    <Stack>
      <Hint>{t('debug.tools.hint')}</Hint>
      <Growing items={records} step={FIRST_DRAWN}>
        {(drawn) => (
          <table className={styles.table}>
            <thead>
              <tr>
                {COLUMNS.map((column) => (
                  <th key={column} scope="col">
                    {t(`debug.tools.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {drawn.map((record) => (
                <RecordRow key={record.tool} record={record} />
              ))}
            </tbody>
          </table>
        )}
      </Growing>
    </Stack>
  );
}

function RecordRow({ record: { tool, calls, failures, medianMs, slowMs } }: { record: ToolRecord }) {
  const { t } = useTranslation();
  const time = (ms: number | null) => (ms === null ? t('debug.tools.neverRan') : duration(ms));
  return (
    <tr data-testid="tool-record" data-tool={tool}>
      <th scope="row">
        <button onClick={() => showTurnsOf(tool)}>
          <strong>{toolName(tool)}</strong> <Identifier id={tool} />
        </button>
      </th>
      <td>{t('debug.tools.amount', { amount: calls })}</td>
      <td className={clsx(failures > 0 && styles.failing)}>
        {t(failures > 0 ? 'debug.tools.failed' : 'debug.tools.amount', {
          amount: failures,
          fraction: failures / calls,
        })}
      </td>
      <td>{time(medianMs)}</td>
      <td>{time(slowMs)}</td>
    </tr>
  );
}
