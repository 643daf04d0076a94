import { useState } from 'react';
import type { Failure } from '@/api/failure';
import { useBackend } from '@/api/queries';
import type { ProfileView } from '@/api/types';
import { Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import { BuiltInLimit } from '@/model/BuiltInLimit';
import { useDrafts } from '@/profile/drafts';
import { MissingSpaces } from '@/sources/MissingSpaces';
import { DraftField } from './DraftField';
import { EditorHeader } from './EditorHeader';
import { FilesPane } from './FilesPane';
import { InstructionsField } from './instructions/InstructionsField';
import { ProfileMenu } from './ProfileMenu';
import styles from './profiles.module.css';
import { ToolsSection } from './tools/ToolsSection';
import { VoiceField } from './VoiceField';

export function ProfileEditor({ name, active }: { name: string; active: boolean }) {
  const { data, dataUpdatedAt, error } = useBackend('profile', { name });
  return (
    <section className={styles.editor} aria-label={name}>
      {data ? (
        <Form profile={data} fetchedAt={dataUpdatedAt} failure={error} active={active} />
      ) : error ? (
        <Unreadable name={name} failure={error} />
      ) : (
        <Loading />
      )}
    </section>
  );
}

interface FormProps {
  profile: ProfileView;
  fetchedAt: number;
  /** The files could be read before and cannot now. The form stays, since it may hold unsaved text. */
  failure: Failure | null;
  active: boolean;
}

function Form({ profile, fetchedAt, failure, active }: FormProps) {
  const drafts = useDrafts(profile, fetchedAt);
  const [filesShown, showFiles] = useState(false);
  return (
    <>
      <EditorHeader
        profile={profile}
        drafts={drafts}
        active={active}
        filesShown={filesShown}
        onToggleFiles={() => showFiles(!filesShown)}
      />
      <div className={styles.body}>
        <div className={styles.scroller}>
          {failure && <ProblemNote className={styles.problem} problem={failure} />}
          <div className={styles.form}>
            <Stack gap={18}>
              <MissingSpaces profile={profile} />
              <BuiltInLimit where="profile" />
              <InstructionsField autosave={drafts.instructions} prompt={profile.prompt} />
              <DraftField drafts={drafts} file="greeting" />
              <DraftField drafts={drafts} file="language" />
              <VoiceField autosave={drafts.voice} speaksAs={profile.speaksAs} />
            </Stack>
            <ToolsSection profile={profile} />
          </div>
        </div>
        {filesShown && <FilesPane profile={profile} onClose={() => showFiles(false)} />}
      </div>
    </>
  );
}

function Unreadable({ name, failure }: { name: string; failure: Failure }) {
  const origin = useBackend('profiles').data?.find((profile) => profile.name === name)?.origin;
  return (
    <>
      <Row className={styles.header}>
        <div className={styles.name}>
          <h2>{name}</h2>
        </div>
        {origin && <ProfileMenu name={name} origin={origin} />}
      </Row>
      <ProblemNote className={styles.problem} problem={failure} />
    </>
  );
}
