import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { backendQuery } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Identifier, WholeProgram } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { InView } from '@/kit/InView';
import { Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loaded } from '@/kit/states';
import { OpenFolder } from './OpenFolder';
import { fileName, type Review } from './review';

export function ReviewDialog({ file, review: { allowing, close } }: { file: string; review: Review }) {
  const { t } = useTranslation();
  // Read at each opening, and never swapped unannounced under the reader.
  const script = useQuery({ ...backendQuery('localScript', { file }), staleTime: 'static', gcTime: 0 });

  function allow() {
    if (!script.data) return;
    allowing.mutate(script.data, {
      onError({ code }) {
        if (code === 'changedSinceShown') void script.refetch();
      },
    });
  }

  return (
    <Dialog
      wide
      title={t('local.review.title', { name: fileName(file) })}
      description={t('local.review.description')}
      closeLabel={t('common.notNow')}
      action={
        <Button type="submit" look="primary" disabled={!script.data} busy={allowing.isPending || script.isFetching}>
          {t('local.review.allow')}
        </Button>
      }
      onSubmit={allow}
      onClose={close}
    >
      <Note tone="warn" title={t('local.review.warning')}>
        <p>{t('local.review.advice')}</p>
      </Note>
      <Stack gap={4}>
        <Identifier id={file} />
        <Loaded query={script}>{({ code }) => <WholeProgram code={code} />}</Loaded>
      </Stack>
      {allowing.error && (
        <InView step={allowing.error.message}>
          <ProblemNote problem={allowing.error} actions={<OpenFolder file={file} />} />
        </InView>
      )}
    </Dialog>
  );
}
