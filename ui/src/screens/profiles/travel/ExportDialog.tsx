import { useMutation } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import { type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { ExportFormat } from '@/api/types';
import { Button } from '@/kit/Button';
import { CardChoice } from '@/kit/cards';
import { WholeText } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { ProblemNote } from '@/kit/ProblemNote';
import { Remarks } from '@/kit/Remarks';
import { attempt } from '@/kit/toasts';
import { flushDrafts } from '@/profile/drafts';
import { SpaceNames } from '@/sources/SpaceNames';

const FORMATS: ExportFormat[] = ['shared', 'profileMd', 'text'];

interface Props {
  name: string;
  suggested: ExportFormat;
  opener: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function ExportDialog({ name, suggested, opener, onClose }: Props) {
  const { t } = useTranslation();
  const [format, setFormat] = useState(suggested);
  const exporting = useMutation({
    mutationFn: (format: ExportFormat) => flushDrafts().then(() => call('exportProfile', { name, format })),
  });

  if (exporting.isSuccess) {
    const { path, spaces, remarks } = exporting.data;
    return (
      <Dialog
        wide
        title={t('exporting.done', { name })}
        description={t(`exporting.formats.${exporting.variables}.next`)}
        closeLabel={t('common.close')}
        action={
          <Button type="submit" look="primary" icon={FolderOpen}>
            {t('exporting.show')}
          </Button>
        }
        opener={opener}
        onSubmit={() => void attempt(call('openExports'))}
        onClose={onClose}
      >
        <WholeText text={path} />
        <SpaceNames title={t('exporting.spaces')} names={spaces} />
        <Remarks title={t('exporting.wontWork')} remarks={remarks} />
      </Dialog>
    );
  }

  return (
    <Dialog
      wide
      title={t('exporting.title', { name })}
      description={t('exporting.description')}
      action={
        <Button type="submit" look="primary" busy={exporting.isPending}>
          {t('exporting.submit')}
        </Button>
      }
      opener={opener}
      onSubmit={() => exporting.mutate(format)}
      onClose={onClose}
    >
      <CardChoice
        label={t('exporting.description')}
        layout="list"
        cards={FORMATS.map((value) => ({
          value,
          title: t(`exporting.formats.${value}.title`),
          hint: t(`exporting.formats.${value}.hint`),
        }))}
        value={format}
        onChange={setFormat}
      />
      {exporting.error && <ProblemNote problem={exporting.error} />}
    </Dialog>
  );
}
