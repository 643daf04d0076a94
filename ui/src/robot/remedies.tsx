import { useIsMutating, useMutation } from '@tanstack/react-query';
import { Sun } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { Button } from '@/kit/Button';
import { attempt } from '@/kit/toasts';
import { command } from './commands';

export function WakeButton({ small }: { small?: boolean }) {
  const { t } = useTranslation();
  const wake = useMutation({ mutationFn: () => command({ type: 'wake' }) });
  return (
    <Button look="primary" small={small} icon={Sun} busy={wake.isPending} onClick={() => wake.mutate()}>
      {t('robot.wake')}
    </Button>
  );
}

export function StopAppButton() {
  const { t } = useTranslation();
  // It outlasts a change of screen.
  const mutationKey = ['stopOtherApp'];
  const { mutate } = useMutation({ mutationKey, mutationFn: () => attempt(call('stopOtherApp')) });
  const busy = useIsMutating({ mutationKey }) > 0;
  return (
    <Button look="primary" small busy={busy} onClick={() => mutate()}>
      {t('robot.trouble.stopApp')}
    </Button>
  );
}
