import { FolderOpen, ShieldCheck, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { BuiltInView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { ExternalLink } from '@/kit/ExternalLink';
import { megabytes } from '@/kit/format';
import { Hint, Row, Stack } from '@/kit/layout';
import { Facts } from '@/kit/lists';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { download, downloadState, isReady, type Pack, PACKS, refreshPack, usePack, useStarting } from '@/model/builtIn';
import { DownloadBar, DownloadButton, DownloadProblem } from '@/model/Download';
import { removeUnlessUndone, useFinishOnLeaving, useRemoved } from '@/removal/pending';
import styles from './builtIn.module.css';

/** A pack's files: getting them, checking them and removing them. */
export function Files({ view, pack = 'builtIn' }: { view: BuiltInView; pack?: Pack }) {
  const { t } = useTranslation();
  const starting = useStarting() === pack;
  const [checked, setChecked] = useState(false);
  const busy = starting || view.stage !== null;
  const isRemoved = useRemoved('pack').includes(pack);
  useFinishOnLeaving('pack');

  function check() {
    setChecked(true);
    void download(pack);
  }

  function remove() {
    setChecked(false);
    removeUnlessUndone({
      kind: 'pack',
      id: pack,
      message: t(`${pack}.remove.done`, { size: megabytes(view.bytesHere) }),
      remove: () => call(PACKS[pack].remove).finally(() => refreshPack(pack)),
    });
  }

  if (isRemoved) return <Note>{t('builtIn.state.removing')}</Note>;

  return (
    <Stack className={styles.files} role="group" aria-label={t(`${pack}.name`)}>
      <Row wrap>
        <strong className={styles.state}>{downloadState(view, pack)}</strong>
        {view.isComplete ? (
          <Button icon={ShieldCheck} busy={busy} onClick={check}>
            {t('builtIn.action.repair')}
          </Button>
        ) : (
          <DownloadButton pack={pack} view={view} />
        )}
        {view.bytesHere > 0 && !busy && (
          <Button icon={Trash2} onClick={remove}>
            {t('builtIn.action.remove')}
          </Button>
        )}
      </Row>
      <DownloadBar pack={pack} view={view} />
      <DownloadProblem view={view} />
      {checked && !busy && isReady(view) && !view.problem && (
        <Note tone="good" role="status" title={t('builtIn.checked')} />
      )}
      <Origin view={view} />
    </Stack>
  );
}

function Origin({ view: { bytes, sources, folder } }: { view: BuiltInView }) {
  const { t } = useTranslation();
  return (
    <Facts className={styles.facts}>
      <dt>{t('builtIn.size')}</dt>
      <dd>{megabytes(bytes)}</dd>
      <dt>{t('builtIn.source')}</dt>
      <dd>
        {sources.map(({ repository, licence }) => (
          <Row key={repository} wrap gap={0} className={styles.source}>
            <ExternalLink url={`https://huggingface.co/${repository}`}>{repository}</ExternalLink>
            {t('builtIn.licence', { licence })}
          </Row>
        ))}
      </dd>
      <dt>{t('builtIn.folder')}</dt>
      <dd>
        <Identifier id={folder} />
        <Hint>{t('builtIn.folderHint')}</Hint>
        <Button look="link" icon={FolderOpen} onClick={() => void attempt(call('openModelsFolder'))}>
          {t('builtIn.action.open')}
        </Button>
      </dd>
    </Facts>
  );
}

/** While something else is chosen, the files still take room, and a download may still run. */
export function UnusedFiles({ pack = 'builtIn' }: { pack?: Pack }) {
  const { t } = useTranslation();
  const view = usePack(pack).data;
  if (!view || (view.bytesHere === 0 && view.stage === null)) return null;
  return (
    <Disclosure label={t(`${pack}.unused`)}>
      <Files pack={pack} view={view} />
    </Disclosure>
  );
}
