import { X } from 'lucide-react';
import { memo, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { ToolRecord, TurnOutcome } from '@/api/types';
import { IconButton } from '@/kit/Button';
import { Input, SearchInput, Select } from '@/kit/fields';
import { toolName } from '@/kit/format';
import { Row } from '@/kit/layout';
import { clearFilters, type Filters, isNarrowed, PERIODS, setFilters, useFilters } from './filters';
import styles from './turns.module.css';

const OUTCOMES: TurnOutcome[] = ['done', 'toolFailed', 'failed', 'stopped', 'running'];
const ENDS = ['from', 'to'] as const;
const NO_RECORDS: ToolRecord[] = [];

/** In a steady order, and with the chosen one even if it has since gone. */
const including = (chosen: string, names: string[] = []) => [...new Set([...names, chosen])].filter(Boolean).sort();

export function FilterBar() {
  const { t } = useTranslation();
  const filters = useFilters();
  const profiles = useBackend('profiles').data?.map(({ name }) => name);
  const bound = (name: keyof Filters) => ({
    value: filters[name],
    onChange: (event: { target: { value: string } }) => setFilters({ [name]: event.target.value }),
  });

  return (
    <Row wrap role="search" className={styles.filters}>
      <SearchInput label={t('debug.filter.search')} {...bound('text')} />
      <Select aria-label={t('debug.filter.tool')} {...bound('tool')}>
        <option value="">{t('debug.filter.anyTool')}</option>
        <ToolOptions chosen={filters.tool} />
      </Select>
      <Select aria-label={t('debug.filter.profile')} {...bound('profile')}>
        <option value="">{t('debug.filter.anyProfile')}</option>
        {including(filters.profile, profiles).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Select aria-label={t('debug.filter.outcome')} {...bound('outcome')}>
        <option value="">{t('debug.filter.anyOutcome')}</option>
        {OUTCOMES.map((outcome) => (
          <option key={outcome} value={outcome}>
            {t(`debug.outcome.${outcome}`)}
          </option>
        ))}
      </Select>
      <Select aria-label={t('debug.filter.period')} {...bound('period')}>
        {PERIODS.map((period) => (
          <option key={period} value={period}>
            {t(`debug.filter.periods.${period}`)}
          </option>
        ))}
      </Select>
      <IconButton icon={X} label={t('debug.filter.clear')} disabled={!isNarrowed(filters)} onClick={clearFilters} />
      {filters.period === 'between' && (
        <Row gap={14} className={styles.dates}>
          {ENDS.map((end) => (
            <label key={end}>
              {t(`debug.filter.${end}`)}
              <Input type="date" {...bound(end)} />
            </label>
          ))}
        </Row>
      )}
    </Row>
  );
}

/** There may be a thousand, so they follow the first paint and are not redrawn by typing. */
const ToolOptions = memo(function ToolOptions({ chosen }: { chosen: string }) {
  const { t } = useTranslation();
  const records = useDeferredValue(useBackend('toolRecords').data, NO_RECORDS);
  const ids = records?.map(({ tool }) => tool);
  return including(chosen, ids).map((id) => (
    <option key={id} value={id}>
      {id.includes('__') ? t('debug.filter.toolOption', { name: toolName(id), id }) : toolName(id)}
    </option>
  ));
});
