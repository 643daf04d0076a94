import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Annotation, Compartment, Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Autosave } from '@/profile/autosave';
import { includeLines, insertInclude } from './includeLines';
import styles from './instructions.module.css';

export interface PromptEditorHandle {
  insertInclude(name: string): void;
}

interface Props {
  autosave: Autosave;
  includes: string[];
  ref: Ref<PromptEditorHandle>;
}

const fromFile = Annotation.define<true>();
const includeSlot = new Compartment();

/** CodeMirror over a draft. */
export function PromptEditor({ autosave, includes, ref }: Props) {
  const { t } = useTranslation();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  useEffect(() => {
    let shown = autosave.draft.text;
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: shown,
      extensions: [
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(t('profiles.instructions.placeholder')),
        includeSlot.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-label': t('profiles.instructions.label'),
          spellcheck: 'true',
          tabindex: '0',
        }),
        EditorView.domEventHandlers({ blur: () => void autosave.flush() }),
        EditorView.updateListener.of(({ transactions, state }) => {
          const typed = transactions.some((change) => change.docChanged && !change.annotation(fromFile));
          if (!typed) return;
          shown = state.doc.toString();
          autosave.edit(shown);
        }),
      ],
    });
    view.current = editor;
    const unsubscribe = autosave.store.subscribe(({ text }) => {
      if (text !== shown) show(editor, text);
      shown = text;
    });
    return () => {
      unsubscribe();
      editor.destroy();
    };
  }, [autosave, t]);

  useEffect(() => {
    const classes = { known: styles.known, unknown: styles.unknown };
    view.current?.dispatch({ effects: includeSlot.reconfigure(includeLines(includes, classes)) });
  }, [autosave, t, includes]);

  useImperativeHandle(ref, () => ({
    insertInclude(name) {
      if (view.current) insertInclude(view.current, name);
    },
  }));

  return <div ref={parent} />;
}

function show(editor: EditorView, text: string) {
  const { doc, selection } = editor.state;
  if (text === doc.toString()) return;
  const insert = editor.state.toText(text);
  editor.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: Math.min(selection.main.head, insert.length) },
    annotations: [fromFile.of(true), Transaction.addToHistory.of(false)],
  });
}
