// One autosave for each text of each profile. They outlive the screen, so
// text that could not be saved is still there when the person comes back.

import { useEffect } from 'react';
import { useStore } from 'zustand';
import { call } from '@/api/backend';
import type { ProfileFile, ProfileView } from '@/api/types';
import { finishBeforeClose } from '@/app/closing';
import { Autosave, type SaveStatus } from './autosave';
import { editProfile } from './edits';

type TextField = Exclude<ProfileFile, 'tools' | 'notes' | 'checks'>;
export type Drafts = Record<TextField, Autosave>;

const TEXT_FIELDS: TextField[] = ['instructions', 'greeting', 'language', 'voice'];
const byProfile = new Map<string, Drafts>();

function draftsOf(profile: ProfileView): Drafts {
  const { name } = profile;
  const open = (file: TextField) =>
    new Autosave(
      {
        read: async () => (await call('profile', { name }))[file],
        write: (base, text) => editProfile('saveProfileFile', { name, file, base, text }),
      },
      profile[file],
    );
  const drafts = byProfile.get(name) ?? {
    instructions: open('instructions'),
    greeting: open('greeting'),
    language: open('language'),
    voice: open('voice'),
  };
  byProfile.set(name, drafts);
  return drafts;
}

export async function flushDrafts() {
  await Promise.all([...byProfile.values()].flatMap((drafts) => TEXT_FIELDS.map((file) => drafts[file].flush())));
}

finishBeforeClose(flushDrafts);

/** The profile's drafts, told of each new version of its files and saved on leaving. */
export function useDrafts(profile: ProfileView, fetchedAt: number): Drafts {
  const drafts = draftsOf(profile);
  useEffect(() => {
    for (const file of TEXT_FIELDS) drafts[file].receive(profile[file]);
  }, [drafts, profile, fetchedAt]);
  useEffect(() => () => void flushDrafts(), [drafts]);
  return drafts;
}

const WORST_FIRST: SaveStatus['state'][] = ['conflict', 'failed', 'saving'];

export function useSaveState(drafts: Drafts): SaveStatus['state'] {
  const states = [
    useStore(drafts.instructions.store, (draft) => draft.status.state),
    useStore(drafts.greeting.store, (draft) => draft.status.state),
    useStore(drafts.language.store, (draft) => draft.status.state),
    useStore(drafts.voice.store, (draft) => draft.status.state),
  ];
  return WORST_FIRST.find((state) => states.includes(state)) ?? 'saved';
}
