// Teaches the editor about `[include]` lines. What they expand to is the backend's business.

import { autocompletion, type CompletionContext } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { Decoration, type EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

const INCLUDE_LINE = /^\s*\[([a-zA-Z0-9/_-]+)\]\s*$/g;

export function includeLines(names: string[], classes: { known?: string; unknown?: string }): Extension {
  const matcher = new MatchDecorator({
    regexp: INCLUDE_LINE,
    decoration: ([, name = '']) => Decoration.mark({ class: names.includes(name) ? classes.known : classes.unknown }),
  });

  const highlight = ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );

  function suggest(context: CompletionContext) {
    const typed = context.matchBefore(/^\[[\w/-]*/);
    return typed && { from: typed.from, options: names.map((name) => ({ label: `[${name}]` })) };
  }

  return [highlight, autocompletion({ override: [suggest], icons: false })];
}

/** Puts the include on a line of its own: the cursor's if that is blank, else a new one below. */
export function insertInclude(view: EditorView, name: string) {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const insert = `${line.text.trim() ? '\n' : ''}[${name}]`;
  view.dispatch({
    changes: { from: line.to, insert },
    selection: { anchor: line.to + insert.length },
    scrollIntoView: true,
  });
  view.focus();
}
