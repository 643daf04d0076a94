import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { isDesktop } from '@/api/backend';
import type { Failure } from '@/api/failure';
import { useBackend } from '@/api/queries';
import { Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { Toasts } from '@/kit/toasts';
import { useArrival } from '@/profile/arrivals';
import { VoiceFollower } from '@/voice/VoiceFollower';
import { Announcer } from './Announcer';
import styles from './App.module.css';
import { useConnection } from './connection';
import { useLanguage } from './language';
import { LazyPart } from './LazyPart';
import { loadAllParts } from './lazyParts';
import { Main, SkipLink } from './Main';
import { Sidebar } from './Sidebar';
import { useTheme } from './theme';

export function App() {
  const { prefetched, lost } = useConnection();
  if (prefetched) return <Shell />;
  return lost ? <Unreachable problem={lost} /> : <Loading />;
}

function Unreachable({ problem }: { problem: Failure }) {
  const { t } = useTranslation();
  return (
    <main className={styles.alone}>
      <Stack>
        <h1>{t('common.appName')}</h1>
        <ProblemNote problem={problem} />
      </Stack>
    </main>
  );
}

function Shell() {
  useTheme();
  const isTranslated = useLanguage();
  const lost = useConnection((state) => state.lost);
  const status = useBackend('status');
  const problem = lost ?? status.error ?? status.data?.problem;
  const isReady = status.isFetched && isTranslated;
  const isImporting = useArrival((state) => state.step !== null);

  // A window that nobody touches never pays for the other screens.
  useEffect(() => {
    const load = () => void loadAllParts();
    addEventListener('pointermove', load, { once: true });
    return () => removeEventListener('pointermove', load);
  }, []);

  // Once there are toasts to show a bad link in.
  useEffect(() => {
    if (isDesktop && isReady) void import('./desktop').then(({ joinDesktop }) => joinDesktop());
  }, [isReady]);

  // A banner arriving later would push the sidebar from under the pointer.
  if (!isReady) return <Loading />;

  return (
    <div className={styles.app}>
      <SkipLink />
      {status.data?.banner && <header className={styles.banner}>{status.data.banner}</header>}
      {problem && <ProblemNote className={styles.alert} problem={problem} />}
      <div className={styles.body}>
        <Sidebar />
        <Main />
      </div>
      {isImporting && <LazyPart part="importDialogs" />}
      <VoiceFollower />
      <Toasts />
      <Announcer />
    </div>
  );
}
