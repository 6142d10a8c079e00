import { defaultKeymap, deleteLine, history } from '@codemirror/commands'
import { EditorState, Prec } from '@codemirror/state'
import { drawSelection, dropCursor, EditorView, keymap, placeholder } from '@codemirror/view'
import { assistExtensions, codeLanguages } from '../assist'
import { stepHistory } from '../files/book-steps'
import { matchMarks } from '../find/match-marks'
import { formatKeys } from '../format/format-actions'
import { pasteAndDrop } from '../paste/paste-and-drop'
import { spellCheck } from '../spelling/spell-check'
import { keepAligned } from '../tables/keep-aligned'
import { tableKeys } from '../tables/table-commands'
import { blockStyles } from './block-styles'
import { bookMarkdown } from './book-markdown'
import { editorLook } from './editor-look'
import { filePath } from './file-path'

const UNDO_STEPS = 500
/** The key that would delete a line is the app's key for searching all books. */
const plainKeys = defaultKeymap.filter(({ run }) => run !== deleteLine)

export function createEditorState(path: string, text: string, readOnly: boolean): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      filePath.of(path),
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}`, tabindex: '0' }),
      assistExtensions(),
      history({ minDepth: UNDO_STEPS }),
      stepHistory,
      pasteAndDrop,
      // Ahead of Markdown's own Enter, which would carry on a quote that holds a table.
      Prec.high(keymap.of(tableKeys)),
      keepAligned,
      bookMarkdown(codeLanguages),
      keymap.of([...formatKeys, ...plainKeys]),
      drawSelection(),
      dropCursor(),
      placeholder('Start with a heading, such as “# Combat”.'),
      editorLook,
      blockStyles,
      matchMarks,
      spellCheck,
    ],
  })
}
