import { isolateHistory } from '@codemirror/commands'
import { Transaction, type EditorState, type StateEffect, type Text } from '@codemirror/state'
import type { Revision } from '@core/writing/edits/model'
import type { EditorView } from '@codemirror/view'
import { shallowRef } from 'vue'
import { changesBetween } from '../editor/text-changes'

/** Why a file is not saved: it cannot be written, or another program has changed it too. */
export type SaveFailure = { fault: string } | { theirs: string }

/** One file's text while it is edited, with its undo history and what is known to be on disk. */
export class TextBuffer {
  private readonly current
  private readonly onDisk
  /** Only the latest, since earlier documents live on, and each text is a whole copy of the file. */
  private spelledOut?: { doc: Text; text: string }
  readonly trouble = shallowRef<SaveFailure>()
  /** The view that shows it, if one does. */
  view?: EditorView
  /** Scrolls back to where a view last left it. */
  scrollPlace?: StateEffect<unknown>

  /** `base` is the text on disk. A new file has none. */
  constructor(
    readonly path: string,
    state: EditorState,
    base: string | undefined,
    private readonly onEdit: () => void,
  ) {
    this.current = shallowRef(state)
    const isSaved = base === this.text
    this.onDisk = shallowRef({ text: base, doc: isSaved ? state.doc : undefined })
  }

  get state(): EditorState {
    return this.current.value
  }

  get text(): string {
    const { doc } = this.state
    if (this.spelledOut?.doc !== doc) this.spelledOut = { doc, text: doc.toString() }
    return this.spelledOut.text
  }

  get base(): string | undefined {
    return this.onDisk.value.text
  }

  get isUnsaved(): boolean {
    return this.state.doc !== this.onDisk.value.doc
  }

  /** Every change goes through here, whether or not a view shows the file. */
  apply(transactions: readonly Transaction[]): void {
    this.current.value = transactions.at(-1)?.state ?? this.state
    this.view?.update(transactions)
    if (transactions.some(({ docChanged }) => docChanged)) this.onEdit()
  }

  replace(text: string, { undoable = true } = {}): void {
    const changes = changesBetween(this.text, text)
    const annotations = undoable ? isolateHistory.of('full') : Transaction.addToHistory.of(false)
    this.apply([this.state.update({ changes, annotations })])
  }

  /** Takes over a text that is on disk. */
  follow(text: string): void {
    this.replace(text)
    this.onDisk.value = { text, doc: this.state.doc }
  }

  /** Accepts that the next save replaces this text on disk. */
  overrule(theirs: string): void {
    this.onDisk.value = { text: theirs, doc: undefined }
  }

  /** `write` gives the text on disk, if that was not the revision's base. */
  async save(write: (revision: Revision) => Promise<string | undefined>): Promise<void> {
    const { path, text, base } = this
    const { doc } = this.state
    const theirs = await write({ path, text, base })
    if (theirs === undefined) this.onDisk.value = { text, doc }
    this.trouble.value = theirs === undefined ? undefined : { theirs }
  }
}
