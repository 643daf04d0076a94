import { useMutation, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { AppView, RobotView } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button, IconButton } from '@/kit/Button';
import { Card, Hint, Row, Spacer, Stack } from '@/kit/layout';
import { FramedList } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { showStep } from '@/profile/arrivals';
import { AppTrouble } from '@/robot/app/AppTrouble';
import { appProfileName, isUserMade } from '@/robot/app/names';
import { SpaceNames } from '@/sources/SpaceNames';
import { LostProfiles } from './LostProfiles';
import styles from './robot.module.css';

export function AppCard({ robot: { address, link } }: { robot: RobotView }) {
  const { t } = useTranslation();
  const answers = link.state === 'connected' || link.state === 'held';
  // No notice says when the app changes, but starting or stopping it changes the link.
  const app = useQuery({ queryKey: ['app', address, link], queryFn: () => call('app'), enabled: answers, gcTime: 0 });
  const askAgain = () => void app.refetch();

  return (
    <Card role="region" aria-label={t('robotApp.title')}>
      <div>
        <Row>
          <h2>{t('robotApp.title')}</h2>
          <Spacer />
          {answers && (
            <IconButton small icon={RotateCw} label={t('robotApp.refresh')} busy={app.isFetching} onClick={askAgain} />
          )}
        </Row>
        <Hint>{answers ? t('robotApp.hint') : t('robotApp.unreachable')}</Hint>
      </div>
      {app.isLoading && <Loading label={t('robotApp.asking')} />}
      {app.error && <AppTrouble problem={app.error} onRetry={askAgain} />}
      {app.isSuccess && (
        <>
          <LostProfiles lost={app.data.lost} />
          {app.data.locked && <Note title={t('robotApp.locked')} />}
          <Profiles app={app.data} />
          <Stack gap={3}>
            <h3>{t('robotApp.spaces')}</h3>
            <SpaceNames names={app.data.spaces} />
            {app.data.spaces.length === 0 && <Hint>{t('robotApp.noSpaces')}</Hint>}
          </Stack>
        </>
      )}
    </Card>
  );
}

function Profiles({ app: { profiles, current, startup } }: { app: AppView }) {
  const { t } = useTranslation();
  const pulling = useMutation({ mutationFn: (id: string) => call('previewPull', { id }) });
  const pull = (id: string) =>
    pulling.mutate(id, { onSuccess: (preview) => showStep({ type: 'previewing', preview }) });
  const rank = (id: string) => (id === current ? 0 : isUserMade(id) ? 1 : 2);

  return (
    <Stack gap={5}>
      <h3>{t('robotApp.profiles')}</h3>
      <FramedList className={clsx(styles.found, styles.appProfiles)}>
        {[...profiles]
          .sort((a, b) => rank(a) - rank(b))
          .map((id) => (
            <li key={id} aria-current={id === current}>
              <Row wrap grow>
                <strong>{appProfileName(id)}</strong>
                {id === current && <Badge tone="good">{t('robotApp.current')}</Badge>}
                {id === startup && id !== current && <Badge>{t('robotApp.startup')}</Badge>}
                {!isUserMade(id) && <Hint>{t('robotApp.bundled')}</Hint>}
              </Row>
              <Button
                small
                aria-label={t('robotApp.copyLabel', { name: appProfileName(id) })}
                busy={pulling.isPending && pulling.variables === id}
                onClick={() => pull(id)}
              >
                {t('robotApp.copy')}
              </Button>
            </li>
          ))}
      </FramedList>
      {pulling.isError && <ProblemNote problem={pulling.error} onRetry={() => pull(pulling.variables)} />}
    </Stack>
  );
}
