import { useMutation, useQuery } from '@tanstack/react-query';
import { type RefObject, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { PushPlan } from '@/api/types';
import { Button } from '@/kit/Button';
import { CheckField } from '@/kit/CheckField';
import { Dialog } from '@/kit/Dialog';
import { InView } from '@/kit/InView';
import { Note } from '@/kit/Note';
import { Remarks } from '@/kit/Remarks';
import { Loading } from '@/kit/states';
import { announce, attempt } from '@/kit/toasts';
import { Working } from '@/kit/Working';
import { flushDrafts } from '@/profile/drafts';
import { AppTrouble } from '@/robot/app/AppTrouble';
import { appProfileName } from '@/robot/app/names';
import { SpaceNames } from '@/sources/SpaceNames';
import { PushChanges } from './PushChanges';

interface Props {
  name: string;
  opener: RefObject<HTMLElement | null>;
  onExport: () => void;
  onClose: () => void;
}

export function SendDialog({ name, opener, onExport, onClose }: Props) {
  const { t } = useTranslation();
  const [activate, setActivate] = useState(true);
  const planning = useQuery({
    queryKey: ['planPush', name],
    queryFn: () => flushDrafts().then(() => call('planPush', { name })),
    gcTime: 0,
  });
  const underWay = useRef<Promise<unknown>>(null);
  const pushing = useMutation({
    mutationFn(activate: boolean) {
      const pushed = call('push', { name, activate, overwrite: planning.data?.overwrites });
      underWay.current = pushed;
      return pushed;
    },
  });

  /** Closing does not stop a push, so its outcome becomes a toast. */
  function close() {
    if (pushing.isPending && underWay.current) {
      void attempt(underWay.current.then(() => announce(t('sending.done', { name }))));
    }
    onClose();
  }

  function planAgain() {
    pushing.reset();
    void planning.refetch();
  }

  if (pushing.isSuccess) {
    return (
      <Dialog
        key="sent"
        title={t('sending.done', { name })}
        description={pushing.variables ? t('sending.inUse') : t('sending.stored')}
        closeLabel={t('common.close')}
        opener={opener}
        onClose={onClose}
      >
        <Remarks title={t('exporting.wontWork')} remarks={pushing.data.remarks} />
      </Dialog>
    );
  }

  const plan = planning.isSuccess && !planning.isFetching ? planning.data : null;
  const failure = pushing.error ?? planning.error;
  return (
    <Dialog
      wide
      title={t('sending.title', { name })}
      description={t('sending.description')}
      closeLabel={pushing.isPending ? t('common.close') : undefined}
      action={
        plan && (
          <Button type="submit" look={plan.overwrites ? 'danger' : 'primary'} busy={pushing.isPending}>
            {plan.overwrites ? t('sending.replace') : t('sending.submit')}
          </Button>
        )
      }
      opener={opener}
      onSubmit={() => plan && pushing.mutate(activate)}
      onClose={close}
    >
      {planning.isFetching && <Loading label={t('sending.comparing')} />}
      {plan && (
        <>
          <Plan plan={plan} />
          <CheckField label={t('sending.activate')} checked={activate} onChange={setActivate} />
        </>
      )}
      {pushing.isPending && <Working label={t('sending.working')} />}
      {failure && !planning.isFetching && (
        <InView step={failure.code}>
          <AppTrouble problem={failure} onRetry={planAgain} onExport={onExport} />
        </InView>
      )}
    </Dialog>
  );
}

function Plan({ plan }: { plan: PushPlan }) {
  const { t } = useTranslation();
  return (
    <>
      {plan.overwrites && (
        <Note role="alert" tone="warn" title={t('sending.overwrites')}>
          <p>{t('sending.overwritesAdvice', { name: appProfileName(plan.id) })}</p>
        </Note>
      )}
      <PushChanges plan={plan} />
      <SpaceNames title={t('sending.spaces')} names={plan.spacesToAdd} />
      <Remarks title={t('exporting.wontWork')} remarks={plan.remarks} />
    </>
  );
}
