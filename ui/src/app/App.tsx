import type { ComponentType } from 'react';
import { useBackend } from '@/api/queries';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { Toasts } from '@/kit/toasts';
import { DebugScreen } from '@/screens/debug/DebugScreen';
import { ProfilesScreen } from '@/screens/profiles/ProfilesScreen';
import { ImportDialogs } from '@/screens/profiles/travel/ImportDialogs';
import { RobotScreen } from '@/screens/robot/RobotScreen';
import { SettingsScreen } from '@/screens/settings/SettingsScreen';
import { SpacesScreen } from '@/screens/spaces/SpacesScreen';
import { TalkScreen } from '@/screens/talk/TalkScreen';
import { VoiceFollower } from '@/voice/VoiceFollower';
import styles from './App.module.css';
import { useConnection } from './connection';
import { CrashGuard } from './CrashGuard';
import { type Screen, useNavigation } from './navigation';
import { Sidebar } from './Sidebar';
import { useTheme } from './theme';

const SCREENS: Record<Screen, ComponentType> = {
  talk: TalkScreen,
  robot: RobotScreen,
  profiles: ProfilesScreen,
  spaces: SpacesScreen,
  debug: DebugScreen,
  settings: SettingsScreen,
};

export function App() {
  const { subscribed, lost } = useConnection();
  if (subscribed) return <Shell />;
  return lost ? <ProblemNote className={styles.alone} problem={lost} /> : <Loading />;
}

function Shell() {
  useTheme();
  const screen = useNavigation((state) => state.screen);
  const lost = useConnection((state) => state.lost);
  const status = useBackend('status');
  const problem = lost ?? status.error ?? status.data?.problem;
  const Current = SCREENS[screen];
  // A banner arriving later would push the sidebar from under the pointer.
  if (!status.isFetched) return <Loading />;

  return (
    <div className={styles.app}>
      {status.data?.banner && <header className={styles.banner}>{status.data.banner}</header>}
      {problem && <ProblemNote className={styles.alert} problem={problem} />}
      <div className={styles.body}>
        <Sidebar />
        <main className={styles.main}>
          <CrashGuard key={screen}>
            <Current />
          </CrashGuard>
        </main>
      </div>
      <ImportDialogs />
      <VoiceFollower />
      <Toasts />
    </div>
  );
}
