import { useQuery } from '@tanstack/react-query';
import { MessagesSquare, NotebookPen, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { backendQuery, changeSetting, useBackend } from '@/api/queries';
import type { Erasable } from '@/api/types';
import { Button } from '@/kit/Button';
import { Field, Select } from '@/kit/fields';
import { Card, Hint } from '@/kit/layout';
import { attempt } from '@/kit/toasts';
import { useRemoved } from '@/removal/pending';
import { Entry } from '../Entry';
import styles from '../settings.module.css';
import { erase } from './erasing';

const FOR_EVER = 0;
const KEEP_DAYS = [1, 7, 30, 90, 365, FOR_EVER];
const ICONS = { history: MessagesSquare, memories: NotebookPen };

export function Kept() {
  const { t } = useTranslation();
  const keepDays = useBackend('settings').data?.keepDays;
  // No notice says when the command line has added one.
  const conversations = useQuery({ ...backendQuery('conversations'), staleTime: 0 }).data;
  const memories = useBackend('memories').data;
  return (
    <Card gap={16} className={styles.section}>
      <div>
        <h2>{t('privacy.kept.title')}</h2>
        <Hint>{t('privacy.kept.description')}</Hint>
      </div>
      {keepDays !== undefined && <KeepDays days={keepDays} />}
      <ul aria-label={t('privacy.kept.title')} className={styles.entries}>
        <Store what="history" count={conversations?.length} />
        <Store what="memories" count={memories?.length} />
      </ul>
    </Card>
  );
}

function KeepDays({ days }: { days: number }) {
  const { t } = useTranslation();
  return (
    <Field label={t('settings.history.label')} hint={t('settings.history.hint')}>
      {(control) => (
        <Select
          {...control}
          value={days}
          onChange={({ target }) => void attempt(changeSetting({ type: 'keepDays', days: Number(target.value) }))}
        >
          {(KEEP_DAYS.includes(days) ? KEEP_DAYS : [days, ...KEEP_DAYS]).map((count) => (
            <option key={count} value={count}>
              {count === FOR_EVER ? t('settings.history.forever') : t('settings.history.days', { count })}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

/** The button stays when the count is zero or unknown: there may be copies, or a file that cannot be read. */
function Store({ what, count }: { what: Erasable; count?: number }) {
  const { t } = useTranslation();
  const isErasing = useRemoved('store').includes(what);
  return (
    <Entry
      icon={ICONS[what]}
      title={count === undefined ? t(`privacy.${what}.title`) : t(`privacy.${what}.count`, { count })}
      detail={t(`privacy.${what}.hint`)}
      end={
        <Button small icon={Trash2} busy={isErasing} onClick={() => erase(what)}>
          {t(`privacy.${what}.erase`)}
        </Button>
      }
    />
  );
}
