import { SquarePen } from 'lucide-react';
import { VisuallyHidden } from 'radix-ui';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { useHeld } from '@/conversation/holding';
import { useActivity, useBusyConversation, useSnapshot, useTurns } from '@/conversation/logs';
import { openConversation, useOpenConversation } from '@/conversation/open';
import { TurnProblem } from '@/conversation/TurnProblem';
import { Button, IconButton } from '@/kit/Button';
import { Row, Spacer, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { BuiltInLimit } from '@/model/BuiltInLimit';
import { MissingSpaces } from '@/sources/MissingSpaces';
import { useAnsweringService, useIsVoiceOn } from '@/voice/status';
import { CallsPane } from './calls/CallsPane';
import { Composer } from './Composer';
import { HeldMessage } from './HeldMessage';
import { History } from './history/History';
import { ProfileSwitcher } from './ProfileSwitcher';
import { RobotStage } from './RobotStage';
import { forgetFailure, useSpeaking } from './speaking';
import styles from './talk.module.css';
import { Transcript } from './Transcript';
import { Caption } from './voice/Caption';
import { VoiceBar } from './voice/VoiceBar';
import { VoiceNotes } from './voice/VoiceNotes';
import { Welcome } from './welcome/Welcome';

export function TalkScreen() {
  const active = useBackend('status').data?.activeProfile;
  const restored = useOpenConversation((state) => state.restored);
  return active !== undefined && restored ? <Talk active={active} /> : <Loading />;
}

function Talk({ active }: { active: string }) {
  const { t } = useTranslation();
  const id = useOpenConversation((state) => state.id);
  const snapshot = useSnapshot(id);
  const turns = useTurns(id);
  const profile = useBackend('profile', { name: active });
  const activity = useActivity();
  const busyWith = useBusyConversation();
  const failure = useSpeaking((state) => state.failure);
  const held = useHeld((state) => state.held);
  const isVoiceOn = useIsVoiceOn();
  const service = useAnsweringService();
  useEffect(() => forgetFailure, [id]);

  const busy = activity !== 'ready';
  const liveTurn = busy && busyWith === id ? turns.at(-1) : undefined;
  const interruptible = isVoiceOn && activity === 'speaking' && busyWith === id;

  return (
    <div className={styles.screen}>
      <section className={styles.pane}>
        <VisuallyHidden.Root asChild>
          <h1>{t('talk.title')}</h1>
        </VisuallyHidden.Root>
        <Row gap={2} className={styles.header}>
          <ProfileSwitcher active={active} />
          <Spacer />
          <History />
          <IconButton icon={SquarePen} label={t('talk.newConversation')} onClick={() => openConversation(null)} />
        </Row>

        <RobotStage large={id === null} crowded={isVoiceOn} />
        {id === null ? <Welcome profile={profile.data} /> : <Transcript key={id} turns={turns} liveTurn={liveTurn} />}

        <Stack gap={8} className={styles.footer}>
          <Stack gap={8} className={styles.notes}>
            {id === null && <Caption />}
            <VoiceNotes />
            {held && <HeldMessage held={held} underSteps={id === null} />}
            {failure && <TurnProblem problem={failure} />}
            {snapshot.error && <ProblemNote problem={snapshot.error} onRetry={snapshot.refetch} />}
            {busy && busyWith !== id && <BusyElsewhere conversation={busyWith} />}
            {profile.error && <ProblemNote problem={profile.error} />}
            {profile.data && <MissingSpaces profile={profile.data} />}
          </Stack>
          <VoiceBar />
          <Composer busy={busy && !interruptible} />
          {!service && <BuiltInLimit where="talk" className={styles.limit} />}
        </Stack>
      </section>
      <CallsPane key={id} turns={turns} liveTurn={liveTurn} profile={profile.data} />
    </div>
  );
}

function BusyElsewhere({ conversation }: { conversation: string | null }) {
  const { t } = useTranslation();
  // A new conversation's first events can arrive before its ID does.
  const mayBeOurs = useSpeaking((state) => state.sending);
  const show = (
    <Button small onClick={() => openConversation(conversation)}>
      {t('talk.showBusy')}
    </Button>
  );
  return !mayBeOurs && <Note tone="accent" title={t('talk.busyElsewhere')} actions={show} />;
}
