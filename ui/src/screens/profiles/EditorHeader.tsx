import clsx from 'clsx';
import { Check, CircleAlert, FileText, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ProfileView } from '@/api/types';
import { goTo } from '@/app/navigation';
import { Button, IconButton } from '@/kit/Button';
import { Hint, Row } from '@/kit/layout';
import { Spinner } from '@/kit/Spinner';
import { attempt } from '@/kit/toasts';
import { toneClass } from '@/kit/tone';
import { type Drafts, flushDrafts, useSaveState } from '@/profile/drafts';
import { activateProfile, editProfile } from '@/profile/edits';
import { ProfileMenu } from './ProfileMenu';
import styles from './profiles.module.css';

const SAVE_LOOKS = {
  saved: { tone: 'neutral', icon: Check },
  saving: { tone: 'neutral', icon: Spinner },
  conflict: { tone: 'warn', icon: TriangleAlert },
  failed: { tone: 'bad', icon: CircleAlert },
} as const;

interface Props {
  profile: ProfileView;
  drafts: Drafts;
  active: boolean;
  filesShown: boolean;
  onToggleFiles: () => void;
}

export function EditorHeader({ profile, drafts, active, filesShown, onToggleFiles }: Props) {
  const { t } = useTranslation();
  const { name, origin } = profile;
  const state = useSaveState(drafts);
  const { tone, icon: Icon } = SAVE_LOOKS[state];
  const step = (method: 'undoEdit' | 'redoEdit') =>
    void attempt(flushDrafts().then(() => editProfile(method, { name })));

  return (
    <Row wrap gap={6} className={styles.header}>
      <div className={styles.name}>
        <h2 title={name}>{name}</h2>
        <Hint className={styles.origin}>{t(`profiles.origin.${origin}`)}</Hint>
        <Row
          gap={4}
          className={clsx(styles.saveState, toneClass(tone))}
          role="status"
          data-testid="save-state"
          data-state={state}
        >
          <Icon />
          <span>{t(`profiles.save.${state}`)}</span>
        </Row>
      </div>
      <Row gap={2}>
        <IconButton
          icon={Undo2}
          label={t('profiles.undo')}
          disabled={!profile.canUndo && state !== 'saving'}
          onClick={() => step('undoEdit')}
        />
        <IconButton
          icon={Redo2}
          label={t('profiles.redo')}
          disabled={!profile.canRedo}
          onClick={() => step('redoEdit')}
        />
        <Button
          look="quiet"
          icon={FileText}
          aria-label={t('profiles.files.title')}
          aria-pressed={filesShown}
          onClick={onToggleFiles}
        >
          <span className={styles.ifRoom}>{t('profiles.files.title')}</span>
        </Button>
        <ProfileMenu name={name} origin={origin} unsaved={state === 'conflict' || state === 'failed'} />
      </Row>
      <Button
        look={active ? 'plain' : 'primary'}
        onClick={() => (active ? goTo('talk') : void attempt(activateProfile(name)))}
      >
        {active ? t('common.goTalk') : t('profiles.activate')}
      </Button>
    </Row>
  );
}
