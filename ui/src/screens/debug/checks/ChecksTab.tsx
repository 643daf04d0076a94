import { ListChecks, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { useBackend } from '@/api/queries';
import type { Check } from '@/api/types';
import { goToDebug } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Hint, Stack } from '@/kit/layout';
import { Empty, Loaded, Loading } from '@/kit/states';
import { CheckDialog } from './CheckDialog';
import { CheckRunner } from './CheckRunner';
import styles from './checks.module.css';
import { ProfileField, useProfileOr } from './ProfileField';

/** Outlives the tab, so that a visit to Profiles comes back to the same checks. */
const useChosen = create<string | null>(() => null);

export function ChecksTab() {
  const profile = useProfileOr(useChosen());
  return profile === undefined ? <Loading /> : <Checks profile={profile} />;
}

function Checks({ profile }: { profile: string }) {
  const { t } = useTranslation();
  const list = useBackend('checks', { profile });
  const [editing, setEditing] = useState<{ old: Check | null } | null>(null);
  return (
    <Stack gap={14}>
      <Hint>{t('checks.hint')}</Hint>
      <div className={styles.bar}>
        <ProfileField value={profile} onChange={(name) => useChosen.setState(name)} />
        <Button icon={Plus} onClick={() => setEditing({ old: null })}>
          {t('checks.add')}
        </Button>
      </div>
      <Loaded query={list}>
        {(loaded) =>
          loaded.checks.length === 0 ? (
            <Empty icon={ListChecks} title={t('checks.empty')} hint={t('checks.emptyHint')}>
              <Button onClick={() => goToDebug('turns')}>{t('checks.seeTurns')}</Button>
            </Empty>
          ) : (
            <CheckRunner key={profile} profile={profile} list={loaded} onEdit={(old) => setEditing({ old })} />
          )
        }
      </Loaded>
      {editing && <CheckDialog profile={profile} old={editing.old} onClose={() => setEditing(null)} />}
    </Stack>
  );
}
