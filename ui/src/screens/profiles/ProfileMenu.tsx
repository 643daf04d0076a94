import { Bot, Copy, Ellipsis, FolderOpen, Pencil, RotateCcw, Share2, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { refresh } from '@/api/queries';
import type { ExportFormat, Origin } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { IconButton } from '@/kit/Button';
import { Menu, MenuItem, MenuSeparator } from '@/kit/Menu';
import { attempt, offerUndo } from '@/kit/toasts';
import { flushDrafts } from '@/profile/drafts';
import { editProfile } from '@/profile/edits';
import { NameDialog, type Naming } from './NameDialog';
import { ExportDialog } from './travel/ExportDialog';
import { SendDialog } from './travel/SendDialog';

interface Props {
  name: string;
  origin: Origin;
  /** There is text that could not be saved, which a rename or an export would leave behind. */
  unsaved?: boolean;
}

export function ProfileMenu({ name, origin, unsaved }: Props) {
  const { t } = useTranslation();
  const [naming, setNaming] = useState<Naming | null>(null);
  const [exportAs, setExportAs] = useState<ExportFormat | null>(null);
  const [isSending, setSending] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);
  const removal = origin === 'own' ? 'delete' : 'reset';

  async function remove() {
    await flushDrafts();
    const ticket = await call('deleteProfile', { name });
    offerUndo(t(`profiles.${removal}.done`, { name }), () => {
      void attempt(editProfile('restoreProfile', { ticket }).then((restored) => goToProfile(restored.name)));
    });
    await refresh('status');
    if (removal === 'delete') goToProfile(null);
  }

  function exportInstead() {
    setSending(false);
    setExportAs('text');
  }

  return (
    <>
      <Menu trigger={<IconButton ref={trigger} icon={Ellipsis} label={t('profiles.more')} />}>
        <MenuItem icon={Copy} onSelect={() => setNaming('duplicate')}>
          {t('profiles.duplicate.action')}
        </MenuItem>
        {origin === 'own' && (
          <MenuItem icon={Pencil} disabled={unsaved} onSelect={() => setNaming('rename')}>
            {t('profiles.rename.action')}
          </MenuItem>
        )}
        <MenuItem icon={FolderOpen} onSelect={() => void attempt(call('openProfileFolder', { name }))}>
          {t('profiles.files.open')}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Share2} disabled={unsaved} onSelect={() => setExportAs('shared')}>
          {t('exporting.open')}
        </MenuItem>
        <MenuItem icon={Bot} disabled={unsaved} onSelect={() => setSending(true)}>
          {t('sending.open')}
        </MenuItem>
        {origin !== 'bundled' && (
          <>
            <MenuSeparator />
            <MenuItem icon={removal === 'delete' ? Trash2 : RotateCcw} onSelect={() => void attempt(remove())}>
              {t(`profiles.${removal}.action`)}
            </MenuItem>
          </>
        )}
      </Menu>
      {naming && <NameDialog purpose={naming} name={name} opener={trigger} onClose={() => setNaming(null)} />}
      {exportAs && <ExportDialog name={name} suggested={exportAs} opener={trigger} onClose={() => setExportAs(null)} />}
      {isSending && (
        <SendDialog name={name} opener={trigger} onExport={exportInstead} onClose={() => setSending(false)} />
      )}
    </>
  );
}
