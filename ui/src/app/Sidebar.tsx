import clsx from 'clsx';
import { Blocks, Bot, Brain, Drama, type LucideIcon, MessageCircle, Settings } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { useActivity } from '@/conversation/logs';
import { Row, Stack } from '@/kit/layout';
import { toneClass } from '@/kit/tone';
import iconUrl from '../../../icons/icon.svg';
import { goTo, goToProfile, type Screen, useNavigation } from './navigation';
import styles from './Sidebar.module.css';
import { StopButton } from './StopButton';

const LINKS: [Screen, LucideIcon][] = [
  ['talk', MessageCircle],
  ['profiles', Drama],
  ['spaces', Blocks],
  ['settings', Settings],
];

export function Sidebar() {
  const { t } = useTranslation();
  const current = useNavigation((state) => state.screen);
  const activity = useActivity();
  const status = useBackend('status').data;
  const model = status?.model ? status.model.name || t('sidebar.firstModel') : t('sidebar.noModel');

  return (
    <aside className={styles.sidebar} aria-label={t('sidebar.label')}>
      <Row className={styles.brand}>
        <img src={iconUrl} alt="" width={28} height={28} />
        {t('common.appName')}
      </Row>

      <nav className={styles.nav} aria-label={t('sidebar.screens')}>
        {LINKS.map(([screen, Icon]) => (
          <button
            key={screen}
            className={styles.link}
            data-testid={`nav-${screen}`}
            aria-current={screen === current ? 'page' : undefined}
            onClick={() => goTo(screen)}
          >
            <Icon aria-hidden />
            {t(`${screen}.title`)}
          </button>
        ))}
      </nav>

      <Stack gap={2} className={styles.facts}>
        <div className={clsx(styles.fact, toneClass(activity === 'ready' ? 'good' : 'accent'))} role="status">
          <Fact icon={Bot} label={t('sidebar.robot')} value={t(`activity.${activity}`)} />
        </div>
        {status && (
          <>
            <button className={styles.fact} onClick={() => goToProfile(null)}>
              <Fact icon={Drama} label={t('sidebar.profile')} value={status.activeProfile} />
            </button>
            <button className={clsx(styles.fact, !status.model && toneClass('warn'))} onClick={() => goTo('settings')}>
              <Fact icon={Brain} label={t('sidebar.model')} value={model} />
            </button>
          </>
        )}
      </Stack>

      <StopButton urgent={activity !== 'ready'} />
    </aside>
  );
}

function Fact({ icon: Icon, label, value }: { icon: LucideIcon; label: string; value: string }) {
  return (
    <>
      <Icon aria-hidden />
      <span title={value}>
        <small>{label}</small> <strong>{value}</strong>
      </span>
    </>
  );
}
