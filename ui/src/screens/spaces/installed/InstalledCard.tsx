import { useMutation } from '@tanstack/react-query';
import { CircleCheck, CircleDashed, CircleX, RefreshCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { Health, SourceView } from '@/api/types';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { Card, Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Spinner } from '@/kit/Spinner';
import { sourceTitle } from '@/locales/backend';
import { ServerFacts } from '@/sources/ServerFacts';
import { SignInButton } from '@/sources/SignIn';
import { Emblem } from '../Emblem';
import { HubLink } from '../HubLink';
import styles from '../spaces.module.css';
import { TryButton } from '../trying/TryButton';
import { ChangesDialog } from './ChangesDialog';
import { RemoveButton } from './RemoveButton';
import { SourceTools, UsedBy } from './SourceFacts';
import { SourceLog } from './SourceLog';
import { TokenSharing } from './TokenSharing';

const HEALTH: Record<Health['state'], BadgeLook> = {
  untried: { icon: CircleDashed },
  connecting: { tone: 'accent', icon: Spinner },
  waking: { tone: 'accent', icon: Spinner },
  ready: { tone: 'good', icon: CircleCheck },
  failing: { tone: 'bad', icon: CircleX },
};

export function InstalledCard({ source }: { source: SourceView }) {
  const { t } = useTranslation();
  const { name, health, tools, usedBy, server, hubToken } = source;
  const title = sourceTitle(source);
  const refresh = useMutation({ mutationFn: () => call('refreshSource', { name }) });
  const changes = refresh.data;
  const differs = changes && changes.added.length + changes.removed.length + changes.changed.length > 0;
  // A missed sign-in shows in the health, which also knows when it has been made up for.
  const problem = health.state === 'failing' ? health.problem : refresh.error?.code !== 'signInNeeded' && refresh.error;

  return (
    <Card gap={10} role="article" aria-label={title}>
      <Row gap={11}>
        <Emblem emoji={source.emoji} server={server} />
        <Stack gap={1} grow>
          <h2 className={styles.title}>{title}</h2>
          {name !== title && <Identifier id={name} />}
        </Stack>
        <span role="status">
          <Badge {...HEALTH[health.state]}>{t(`spaces.health.${health.state}`)}</Badge>
        </span>
      </Row>

      {problem && (
        <ProblemNote problem={problem} actions={problem.code === 'signInNeeded' && <SignInButton name={name} />} />
      )}
      {server && <ServerFacts server={server} />}
      {source.tooOldForRobot && <Note>{t('servers.tooOld', { name: title })}</Note>}

      <UsedBy profiles={usedBy} />

      <Stack gap={2}>
        <SourceTools tools={tools} />
        {server?.isProgram && (
          <Disclosure label={t('servers.log.title')}>
            <SourceLog name={name} />
          </Disclosure>
        )}
        {hubToken && <TokenSharing name={name} token={hubToken} />}
      </Stack>

      <Row wrap>
        {!server && <HubLink slug={name} title={title} />}
        <Spacer />
        <Hint aria-live="polite">{changes && !differs && t('servers.changes.none')}</Hint>
        <TryButton small source={name} title={title} />
        <Button
          small
          icon={RefreshCw}
          title={t('servers.changes.refreshHint')}
          busy={refresh.isPending}
          onClick={() => refresh.mutate()}
        >
          {t('servers.changes.refresh')}
        </Button>
        <RemoveButton source={source} />
      </Row>
      {differs && <ChangesDialog source={source} changes={changes} onClose={refresh.reset} />}
    </Card>
  );
}
