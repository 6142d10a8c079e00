import { deleteCharBackward } from '@codemirror/commands'
import { ensureSyntaxTree } from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import { keymap } from '@codemirror/view'
import { bookMarkdown } from '@renderer/write/editor/book-markdown'
import { typing } from '@renderer/write/typing'

const KEYS = { '\n': 'Enter', '\t': 'Tab', '⇤': 'Shift-Tab', '⌫': 'Backspace', '↵': 'Shift-Enter' }
const extensions = [
  typing,
  bookMarkdown([]),
  keymap.of([{ key: 'Backspace', run: deleteCharBackward }]),
]

/** The editor's own state and keys, with no window. `‸` in the text is the cursor. */
export class Editor {
  state: EditorState

  constructor(text = '‸') {
    const selection = { anchor: text.indexOf('‸') }
    this.state = EditorState.create({ doc: text.replace('‸', ''), selection, extensions })
  }

  dispatch = (transaction) => {
    this.state = transaction.state
  }

  get text() {
    return this.state.doc.toString()
  }

  insert(text, userEvent = 'input.type') {
    this.dispatch(this.state.update(this.state.replaceSelection(text), { userEvent }))
    return this
  }

  /** See `KEYS` for the signs that stand for other keys. */
  type(text) {
    for (const character of text) {
      if (KEYS[character]) this.press(KEYS[character])
      else this.insert(character)
    }
    return this
  }

  press(name) {
    ensureSyntaxTree(this.state, this.state.doc.length, Infinity)
    const bindings = this.state.facet(keymap).flat()
    const command = name.startsWith('Shift-') ? 'shift' : 'run'
    bindings.some((binding) => binding.key === name.split('-').pop() && binding[command]?.(this))
  }

  backspace() {
    this.press('Backspace')
  }

  beforeCursor() {
    const { head } = this.state.selection.main
    return this.state.sliceDoc(this.state.doc.lineAt(head).from, head)
  }
}
