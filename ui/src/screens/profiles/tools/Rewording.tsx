import { PencilLine } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { ProfileView, ToolView } from '@/api/types';
import { Button } from '@/kit/Button';
import { Field, TextArea } from '@/kit/fields';
import { Form } from '@/kit/Form';
import { toolName } from '@/kit/format';
import { Hint, Row } from '@/kit/layout';
import { Popover } from '@/kit/Popover';
import { attempt, offerUndo } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';
import styles from './tools.module.css';

/** Reads the examples as they are now, since Undo may come after they have changed. */
async function describe(name: string, id: string, description: string | null) {
  const { notes } = await call('profile', { name });
  const examples = notes[id.toLowerCase()]?.examples ?? [];
  await editProfile('saveToolNote', { name, id, note: { description, examples } });
}

/** A profile's own description of one tool. */
export function Rewording({ tool: { id, description: own }, profile }: { tool: ToolView; profile: ProfileView }) {
  const { t } = useTranslation();
  const reworded = profile.notes[id.toLowerCase()]?.description ?? null;
  /** Null while it is closed. */
  const [typed, setTyped] = useState<string | null>(null);
  const tool = toolName(id);

  async function save(text: string) {
    const description = ['', own.trim()].includes(text.trim()) ? null : text.trim();
    if (description !== reworded && !(await attempt(describe(profile.name, id, description)))) return;
    setTyped(null);
    if (description === null && reworded !== null) {
      offerUndo(t('profiles.rewording.reverted', { tool }), () => void attempt(describe(profile.name, id, reworded)));
    }
  }

  const text = reworded === null ? t('profiles.rewording.action') : t('profiles.rewording.reworded');
  const label = t('profiles.rewording.label', { text, id });
  const trigger = (
    <Button
      look="link"
      icon={PencilLine}
      className={styles.noteButton}
      data-reworded={reworded !== null}
      aria-label={label}
      disabled={profile.notesProblem !== null}
    >
      {text}
    </Button>
  );

  return (
    <Popover
      label={label}
      trigger={trigger}
      align="start"
      open={typed !== null}
      onOpenChange={(open) => setTyped(open ? (reworded ?? own) : null)}
    >
      <Form className={styles.rewording} onSubmit={() => void save(typed ?? '')}>
        <Field label={t('profiles.rewording.field', { tool })} hint={t('profiles.rewording.hint')}>
          {(control) => (
            <TextArea {...control} rows={4} value={typed ?? ''} onChange={(event) => setTyped(event.target.value)} />
          )}
        </Field>
        {reworded !== null && own && (
          <Hint className={styles.description} title={own}>
            {t('profiles.rewording.own', { description: own })}
          </Hint>
        )}
        <Row>
          <Button small type="submit" look="primary">
            {t('profiles.rewording.save')}
          </Button>
          {reworded !== null && (
            <Button small onClick={() => void save('')}>
              {t('profiles.rewording.revert')}
            </Button>
          )}
        </Row>
      </Form>
    </Popover>
  );
}
