import clsx from 'clsx';
import { Blocks, Bot, Brain, Bug, Drama, Info, type LucideIcon, MessageCircle, Settings } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { RobotView, Status } from '@/api/types';
import { useActivity } from '@/conversation/logs';
import { IconButton } from '@/kit/Button';
import { Wrappable } from '@/kit/code';
import { Row, Stack } from '@/kit/layout';
import { Popover } from '@/kit/Popover';
import { toneClass } from '@/kit/tone';
import { fractionHere, useBuiltIn, usesBuiltIn } from '@/model/builtIn';
import { useReading } from '@/model/reading';
import { isMoving, robotName, robotState } from '@/robot/status';
import { useAnsweringService } from '@/voice/status';
import iconUrl from '../../../icons/icon.svg';
import { loadPart } from './lazyParts';
import { goTo, goToProfile, goToSettings, type Screen, SCREENS, useNavigation } from './navigation';
import styles from './Sidebar.module.css';
import { StopButton } from './StopButton';
import { VoiceSign } from './VoiceSign';

const ICONS: Record<Screen, LucideIcon> = {
  talk: MessageCircle,
  robot: Bot,
  profiles: Drama,
  spaces: Blocks,
  debug: Bug,
  settings: Settings,
};

export function Sidebar() {
  const { t } = useTranslation();
  const current = useNavigation((state) => state.screen);
  const activity = useActivity();
  const robot = useBackend('robot').data;

  return (
    <aside className={styles.sidebar} aria-label={t('sidebar.label')}>
      <Row className={styles.brand}>
        <img src={iconUrl} alt="" width={28} height={28} />
        {t('common.appName')}
      </Row>

      <nav className={styles.nav} aria-label={t('sidebar.screens')}>
        {SCREENS.map((screen) => {
          const Icon = ICONS[screen];
          return (
            <button
              key={screen}
              className={styles.link}
              data-testid={`nav-${screen}`}
              title={t(`${screen}.title`)}
              aria-current={screen === current ? 'page' : undefined}
              onPointerEnter={() => void loadPart(screen)}
              onFocus={() => void loadPart(screen)}
              onClick={() => goTo(screen)}
            >
              <Icon aria-hidden />
              <span className={styles.word}>{t(`${screen}.title`)}</span>
            </button>
          );
        })}
      </nav>

      <Facts className={styles.facts} />
      <Popover
        label={t('sidebar.overview')}
        side="right"
        trigger={<IconButton className={styles.overview} icon={Info} label={t('sidebar.overview')} />}
      >
        <Facts className={styles.factsAside} />
      </Popover>

      <Stack gap={6} className={styles.pinned}>
        <VoiceSign />
        <StopButton talking={activity !== 'ready'} moving={robot !== undefined && isMoving(robot)} />
      </Stack>
    </aside>
  );
}

function Facts({ className }: { className?: string }) {
  const { t } = useTranslation();
  const activity = useActivity();
  const status = useBackend('status').data;
  const robot = useBackend('robot').data;
  const service = useAnsweringService();
  return (
    <Stack gap={2} className={className}>
      {robot && <RobotFact robot={robot} />}
      {/* Silent, since the announcer says the same with more detail. */}
      <div className={clsx(styles.fact, activity !== 'ready' && toneClass('accent'))} role="status" aria-live="off">
        <Fact icon={MessageCircle} label={t('sidebar.conversation')} value={t(`activity.${activity}`)} />
      </div>
      {status && (
        <>
          <button className={styles.fact} onClick={() => goToProfile(null)}>
            <Fact icon={Drama} label={t('sidebar.profile')} value={status.activeProfile} />
          </button>
          {service ? <ServiceFact service={service} /> : <ModelFact status={status} />}
        </>
      )}
    </Stack>
  );
}

function RobotFact({ robot }: { robot: RobotView }) {
  const { text, tone } = robotState(robot);
  return (
    <button className={clsx(styles.fact, toneClass(tone))} data-testid="robot-fact" onClick={() => goTo('robot')}>
      <Fact icon={Bot} label={robotName(robot)} value={text} />
    </button>
  );
}

function ModelFact({ status }: { status: Status }) {
  const { t } = useTranslation();
  const view = useBuiltIn().data;
  const builtIn = usesBuiltIn(status);
  const other = status.model ? status.model.name || t('sidebar.firstModel') : t('sidebar.noModel');
  const lacking = builtIn ? view?.isComplete === false : !status.model;
  const reading = useReading();
  const fetching =
    view?.stage &&
    (view.isComplete ? t('sidebar.preparing') : t('sidebar.downloading', { fraction: fractionHere(view) }));
  const work = reading ? t('sidebar.reading', { fraction: reading.done / reading.total }) : fetching;
  const tone = work ? 'accent' : lacking ? 'warn' : 'neutral';
  const note = work ?? (builtIn && lacking ? t('sidebar.notDownloaded') : undefined);
  return (
    <button className={clsx(styles.fact, toneClass(tone))} data-testid="model-fact" onClick={() => goTo('settings')}>
      <Fact icon={Brain} label={t('sidebar.model')} value={builtIn ? t('builtIn.name') : other} note={note} />
    </button>
  );
}

function ServiceFact({ service }: { service: string }) {
  const { t } = useTranslation();
  return (
    <button className={styles.fact} data-testid="model-fact" onClick={() => goToSettings('voice')}>
      <Fact icon={Brain} label={t('sidebar.whileVoice')} value={service} />
    </button>
  );
}

function Fact({ icon: Icon, label, value, note }: { icon: LucideIcon; label: string; value: string; note?: string }) {
  return (
    <>
      <Icon aria-hidden />
      <span title={value}>
        <small>{label}</small>{' '}
        <strong>
          <Wrappable name={value} />
        </strong>{' '}
        {note && <small className={styles.note}>{note}</small>}
      </span>
    </>
  );
}
