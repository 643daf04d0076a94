import { useQuery } from '@tanstack/react-query';
import { FileDown, FileText, FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { pickFile, pickFolder } from '@/api/backend';
import type { Failure } from '@/api/failure';
import { backendQuery } from '@/api/queries';
import { EXTENSIONS, pickedFrom } from '@/api/uploads';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { FieldGroup } from '@/kit/fields';
import { Hint, Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loaded } from '@/kit/states';
import { attempt } from '@/kit/toasts';
import { Working } from '@/kit/Working';
import { closeImport, opener, readFiles, readPaths } from '@/profile/arrivals';
import { countsInWords } from './counts';
import styles from './travel.module.css';

const WAYS = {
  file: {
    icon: FileText,
    pickPath: pickFile,
    attributes: { multiple: true, accept: EXTENSIONS.map((extension) => `.${extension}`).join() },
  },
  folder: { icon: FolderOpen, pickPath: pickFolder, attributes: { webkitdirectory: '' } },
};

export function ImportChooser({ isReading, failure }: { isReading?: boolean; failure?: Failure }) {
  const { t } = useTranslation();
  return (
    <Dialog
      wide
      title={t('importing.title')}
      description={t('importing.description')}
      opener={opener}
      onClose={closeImport}
    >
      <Stack gap={4} className={styles.target}>
        <FileDown aria-hidden />
        <strong>{t('importing.dropHere')}</strong>
        <Hint>{t('importing.accepted')}</Hint>
        <Row wrap className={styles.ways}>
          <Choose what="file" />
          <Choose what="folder" />
        </Row>
      </Stack>
      {isReading && <Working label={t('importing.reading')} />}
      {failure && <ProblemNote problem={failure} />}
      <Installations />
    </Dialog>
  );
}

function Choose({ what }: { what: keyof typeof WAYS }) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const { icon, pickPath, attributes } = WAYS[what];

  function choose() {
    if (pickPath) void attempt(pickPath().then((path) => readPaths(path ? [path] : [])));
    else input.current?.click();
  }

  return (
    <>
      <Button icon={icon} onClick={choose}>
        {t(`importing.${what}`)}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...attributes}
        onChange={({ target }) => {
          readFiles(pickedFrom(target.files ?? []));
          // Otherwise choosing the same one again is no change.
          target.value = '';
        }}
      />
    </>
  );
}

function Installations() {
  const { t } = useTranslation();
  // No notice says when they change, so they are looked for afresh each time.
  const found = useQuery({ ...backendQuery('installations'), gcTime: 0 });
  return (
    <FieldGroup label={t('importing.found')}>
      <Loaded query={found}>
        {(installations) =>
          installations.length === 0 ? (
            <Hint>{t('importing.noneFound')}</Hint>
          ) : (
            installations.map((installation) => (
              <Row key={installation.path} gap={12} className={styles.box}>
                <Stack gap={2} grow>
                  <strong>{t('importing.installation')}</strong>
                  <Hint>{t('importing.holds', { parts: countsInWords(installation) })}</Hint>
                  <code className={styles.soft}>{installation.path}</code>
                </Stack>
                <Button small onClick={() => readPaths([installation.path])}>
                  {t('importing.look')}
                </Button>
              </Row>
            ))
          )
        }
      </Loaded>
    </FieldGroup>
  );
}
