import {
  acceptCompletion,
  closeCompletion,
  completionStatus,
  hasNextSnippetField,
  startCompletion,
} from '@codemirror/autocomplete'
import { Prec, StateEffect, StateField, type Extension } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'

const startChoosing = StateEffect.define()

/** Whether she has asked for the list, or moved in it, since she last typed. */
const isChoosing = StateField.define<boolean>({
  create: () => false,
  update: (was, { effects, docChanged }) =>
    effects.some((effect) => effect.is(startChoosing)) || (was && !docChanged),
})

/**
 * A list that opens by itself must not change what she types: a name that is not declared yet may
 * be the start of one that is. So Tab takes from it, and Enter only once she is choosing.
 * These keys must come before the list's own.
 */
export const completionKeys: Extension = [
  isChoosing,
  Prec.highest(
    keymap.of([
      ...['ArrowDown', 'ArrowUp', 'PageDown', 'PageUp'].map((key) => ({ key, run: noteChoosing })),
      { key: 'Ctrl-Space', run: (view) => startCompletion(view) && !noteChoosing(view) },
      { key: 'Enter', run: closeUnlessChoosing },
      { key: 'Tab', run: completeByTab },
    ]),
  ),
  EditorView.theme({
    '.cm-tooltip-autocomplete::after': {
      content: '"Tab completes"',
      display: 'block',
      padding: '2px var(--space-2)',
      borderTop: '1px solid var(--line)',
      color: 'var(--ink-soft)',
      fontSize: 'var(--text-xs)',
    },
  }),
]

/** Like the next, it leaves the key itself to those that follow. */
function noteChoosing(view: EditorView): false {
  if (completionStatus(view.state)) view.dispatch({ effects: startChoosing.of(null) })
  return false
}

function closeUnlessChoosing(view: EditorView): false {
  if (!view.state.field(isChoosing)) closeCompletion(view)
  return false
}

function completeByTab(view: EditorView): boolean {
  // In a pattern, Tab goes to the next word that she may change.
  if (hasNextSnippetField(view.state) && !view.state.field(isChoosing)) return false
  // A list that is still catching up with her keys takes none, but Tab must not indent the line.
  return acceptCompletion(view) || view.dom.querySelector('.cm-tooltip-autocomplete') !== null
}
