import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Field, Input, TextArea } from '@/kit/fields';
import { Stack } from '@/kit/layout';
import type { Drafts } from '@/profile/drafts';
import { DraftTrouble } from './DraftTrouble';

/** One of a profile's short texts, which saves itself. */
export function DraftField({ drafts, file }: { drafts: Drafts; file: 'greeting' | 'language' }) {
  const { t } = useTranslation();
  const autosave = drafts[file];
  const text = useStore(autosave.store, (draft) => draft.text);
  const Control = file === 'greeting' ? TextArea : Input;

  return (
    <Stack gap={8}>
      <Field label={t(`profiles.${file}.label`)} hint={t(`profiles.${file}.hint`)}>
        {(control) => (
          <Control
            {...control}
            {...(file === 'greeting' && { rows: 3 })}
            placeholder={t(`profiles.${file}.placeholder`)}
            value={text}
            onChange={(event) => autosave.edit(event.target.value)}
            onBlur={() => void autosave.flush()}
          />
        )}
      </Field>
      <DraftTrouble autosave={autosave} />
    </Stack>
  );
}
