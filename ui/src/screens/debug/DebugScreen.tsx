import clsx from 'clsx';
import { Tabs } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { type DebugTab, goToDebug, useNavigation } from '@/app/navigation';
import layout from '@/kit/layout.module.css';
import { TabList } from '@/kit/toggles';
import { ChecksTab } from './checks/ChecksTab';
import { ScratchTab } from './scratch/ScratchTab';
import { TurnPage } from './turns/detail/TurnPage';
import styles from './turns/frame.module.css';
import { ToolsTab } from './turns/ToolsTab';
import { TurnsTab } from './turns/TurnsTab';

const TABS: DebugTab[] = ['turns', 'tools', 'checks', 'scratch'];

export function DebugScreen() {
  const { t } = useTranslation();
  const tab = useNavigation((state) => state.debugTab);
  const open = useNavigation((state) => state.turn);
  const segments = TABS.map((value) => ({ value, label: t(`debug.tabs.${value}`) }));

  return (
    <div className={styles.layers}>
      {/* The list stays laid out under an open turn, so that going back finds it where it was. */}
      <div className={clsx(layout.page, open && styles.covered)}>
        <Tabs.Root
          className={clsx(layout.column, styles.column, tab === 'turns' && styles.filled)}
          value={tab}
          onValueChange={(tab) => goToDebug(tab as DebugTab)}
        >
          <header>
            <h1>{t('debug.title')}</h1>
            <p className={clsx(layout.lead, styles.lead)}>{t('debug.description')}</p>
          </header>
          <TabList label={t('debug.tabs.label')} segments={segments} />
          <Tabs.Content value="turns" tabIndex={-1} className={styles.rest}>
            <TurnsTab />
          </Tabs.Content>
          <Tabs.Content value="tools" tabIndex={-1}>
            <ToolsTab />
          </Tabs.Content>
          <Tabs.Content value="checks" tabIndex={-1}>
            <ChecksTab />
          </Tabs.Content>
          <Tabs.Content value="scratch" tabIndex={-1}>
            <ScratchTab />
          </Tabs.Content>
        </Tabs.Root>
      </div>
      {open && <TurnPage key={`${open.conversation} ${open.turn}`} address={open} />}
    </div>
  );
}
