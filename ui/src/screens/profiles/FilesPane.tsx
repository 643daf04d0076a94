import { FolderOpen, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { ProfileFile, ProfileView } from '@/api/types';
import { Button, IconButton } from '@/kit/Button';
import { CodeBlock, Identifier } from '@/kit/code';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { attempt } from '@/kit/toasts';
import styles from './profiles.module.css';

const FILES = ['instructions', 'tools', 'greeting', 'language', 'voice'] satisfies ProfileFile[];

/** The profile as it is on disk. */
export function FilesPane({ profile, onClose }: { profile: ProfileView; onClose: () => void }) {
  const { t } = useTranslation();
  const { name } = profile;
  return (
    <aside className={styles.files} aria-label={t('profiles.files.title')}>
      <Stack>
        <Row>
          <h3>{t('profiles.files.title')}</h3>
          <Spacer />
          <Button small icon={FolderOpen} onClick={() => void attempt(call('openProfileFolder', { name }))}>
            {t('profiles.files.open')}
          </Button>
          <IconButton small icon={X} label={t('profiles.files.close')} onClick={onClose} />
        </Row>
        <Hint>{profile.origin === 'bundled' ? t('profiles.files.bundled') : t('profiles.files.hint')}</Hint>
        <Identifier id={profile.folder} />
        {FILES.map((file) => (
          <File
            key={file}
            name={`${file}.txt`}
            text={profile[file]}
            inherited={file === 'tools' && profile.inheritsTools}
          />
        ))}
      </Stack>
    </aside>
  );
}

function File({ name, text, inherited }: { name: string; text: string; inherited: boolean }) {
  const { t } = useTranslation();
  return (
    <Stack gap={4}>
      <strong>{name}</strong>
      {inherited && <Hint>{t('profiles.files.inherited')}</Hint>}
      {text ? <CodeBlock label={name} text={text} /> : <Hint>{t('profiles.files.empty')}</Hint>}
    </Stack>
  );
}
