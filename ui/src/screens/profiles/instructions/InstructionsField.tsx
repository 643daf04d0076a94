import { Brackets } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useBackend } from '@/api/queries';
import type { Expanded } from '@/api/types';
import { Button } from '@/kit/Button';
import { CodeBlock } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Menu, MenuHeading, MenuItem } from '@/kit/Menu';
import { Note } from '@/kit/Note';
import { useIsPainted } from '@/kit/useIsPainted';
import type { Autosave } from '@/profile/autosave';
import { DraftTrouble } from '../DraftTrouble';
import styles from './instructions.module.css';
import { PromptEditor, type PromptEditorHandle } from './PromptEditor';

const NO_INCLUDES: string[] = [];
/** Laying out more characters than this would hold up the rest of the screen. */
const LONG = 20_000;

export function InstructionsField({ autosave, prompt }: { autosave: Autosave; prompt: Expanded }) {
  const { t } = useTranslation();
  const includes = useBackend('includes').data ?? NO_INCLUDES;
  const included = useStore(autosave.store, ({ text }) => includes.find((name) => text.includes(`[${name}]`)));
  const isShown = useIsPainted() || autosave.draft.text.length < LONG;
  const editor = useRef<PromptEditorHandle>(null);
  const chosen = useRef<string>(null);

  // Inserting waits for the menu to close, which would otherwise take the focus back from the editor.
  function insertChosen(closing: Event) {
    if (chosen.current === null) return;
    closing.preventDefault();
    editor.current?.insertInclude(chosen.current);
    chosen.current = null;
  }

  return (
    <Stack gap={6}>
      <Row>
        <h3>{t('profiles.instructions.label')}</h3>
        <Spacer />
        <Menu
          trigger={
            <Button small icon={Brackets}>
              {t('profiles.instructions.insert')}
            </Button>
          }
          onCloseAutoFocus={insertChosen}
        >
          <MenuHeading>{t('profiles.instructions.insertHint')}</MenuHeading>
          {includes.map((name) => (
            <MenuItem key={name} onSelect={() => (chosen.current = name)}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      </Row>
      <Hint>{t('profiles.instructions.hint')}</Hint>

      <div className={styles.frame} data-testid="instructions">
        {isShown && <PromptEditor ref={editor} autosave={autosave} includes={includes} />}
      </div>

      {included && <Hint>{t('profiles.instructions.included', { name: included })}</Hint>}
      <DraftTrouble autosave={autosave} />
      {prompt.unknownIncludes.length > 0 && (
        <Note tone="warn" role="status" title={t('profiles.instructions.unknown', { names: prompt.unknownIncludes })}>
          {t('profiles.instructions.unknownAdvice')}
        </Note>
      )}
      <Disclosure label={t('profiles.instructions.preview')}>
        <CodeBlock label={t('profiles.instructions.preview')} text={prompt.text} />
      </Disclosure>
    </Stack>
  );
}
