import { useMutation } from '@tanstack/react-query';
import { Download, FolderOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { TurnAddress } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Menu, MenuItem } from '@/kit/Menu';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { attempt } from '@/kit/toasts';

const SCOPES = ['turn', 'conversation'] as const;

export function useExport({ conversation, turn }: TurnAddress) {
  return useMutation({
    mutationFn: (scope: (typeof SCOPES)[number]) =>
      call('export', { conversation, turn: scope === 'turn' ? turn : null }),
  });
}

interface Props {
  exporting: ReturnType<typeof useExport>;
}

export function ExportMenu({ exporting }: Props) {
  const { t } = useTranslation();
  const trigger = (
    <Button icon={Download} busy={exporting.isPending}>
      {t('debug.export.button')}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {SCOPES.map((scope) => (
        <MenuItem key={scope} onSelect={() => exporting.mutate(scope)}>
          {t(`debug.export.${scope}`)}
        </MenuItem>
      ))}
    </Menu>
  );
}

export function ExportNote({ exporting }: Props) {
  const { t } = useTranslation();
  if (exporting.isError) {
    return <ProblemNote problem={exporting.error} onRetry={() => exporting.mutate(exporting.variables)} />;
  }
  if (!exporting.isSuccess) return null;
  const open = (
    <Button small icon={FolderOpen} onClick={() => void attempt(call('openExports'))}>
      {t('debug.export.open')}
    </Button>
  );
  return (
    <Note role="status" tone="good" title={t('debug.export.done')} actions={open}>
      <code data-testid="export-path">{exporting.data}</code>
    </Note>
  );
}
