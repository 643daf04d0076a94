import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Remarks } from '@/kit/Remarks';
import { appProfileName } from '@/robot/app/names';

/** Offers to put back what an update of the robot's app erased, and says how that went. */
export function LostProfiles({ lost }: { lost: string[] }) {
  const { t } = useTranslation();
  const onSettled = () => refresh('app');
  const restoring = useMutation({ mutationFn: () => call('restorePushed'), onSettled });
  const forgetting = useMutation({
    mutationFn: () => Promise.all(lost.map((id) => call('forgetPushed', { id }))),
    onMutate: () => restoring.reset(),
    onSettled,
  });
  const { pushed = [], problems = [] } = restoring.data ?? {};

  const actions = (
    <>
      <Button small look="primary" busy={restoring.isPending} onClick={() => restoring.mutate()}>
        {t('robotApp.lost.restore')}
      </Button>
      <Button small disabled={restoring.isPending} busy={forgetting.isPending} onClick={() => forgetting.mutate()}>
        {t('robotApp.lost.forget')}
      </Button>
    </>
  );

  return (
    <>
      {lost.length > 0 && (
        <Note role="status" tone="warn" title={t('robotApp.lost.title', { count: lost.length })} actions={actions}>
          <p>
            {t('robotApp.lost.advice', { names: lost.map((id) => t('fixing.quoted', { text: appProfileName(id) })) })}
          </p>
        </Note>
      )}
      {pushed.length > 0 && (
        <Note
          role="status"
          tone="good"
          title={t('robotApp.lost.restored', { names: pushed.map(({ id }) => appProfileName(id)) })}
        />
      )}
      <Remarks remarks={pushed.flatMap(({ remarks }) => remarks)} />
      {[...problems, restoring.error, forgetting.error].map(
        (problem, index) => problem && <ProblemNote key={index} problem={problem} />,
      )}
    </>
  );
}
