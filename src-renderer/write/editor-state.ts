import { history } from '@codemirror/commands'
import { EditorState, Prec } from '@codemirror/state'
import { drawSelection, dropCursor, EditorView, keymap, placeholder } from '@codemirror/view'
import { assistExtensions, codeLanguages } from './assist'
import { stepHistory } from './files/book-steps'
import { matchMarks } from './find/match-marks'
import { actionKeys } from './editor/action-keys'
import { formatActions } from './format/format-actions'
import { pasteAndDrop } from './paste/paste-and-drop'
import { spellCheck } from './spelling/spell-check'
import { tableActions } from './tables/table-commands'
import { blockStyles } from './editor/block-styles'
import { bookMarkdown } from './editor/book-markdown'
import { editorLook } from './editor/editor-look'
import { filePath } from './editor/file-path'
import { plainKeys } from './editor/plain-keys'
import { typing } from './typing'
import { completionKeys } from './typing/completion-keys'

const UNDO_STEPS = 500

export function createEditorState(path: string, text: string, readOnly: boolean): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      filePath.of(path),
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}`, tabindex: '0' }),
      completionKeys,
      assistExtensions(),
      history({ minDepth: UNDO_STEPS }),
      stepHistory,
      pasteAndDrop,
      Prec.high(actionKeys([...formatActions, ...tableActions])),
      typing,
      bookMarkdown(codeLanguages),
      keymap.of(plainKeys),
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
