import { forceLinting, linter, nextDiagnostic, type Diagnostic } from '@codemirror/lint'
import { StateEffect } from '@codemirror/state'
import { keymap, ViewPlugin, type EditorView } from '@codemirror/view'
import { spanOf } from '@core/writing/assist/quick-fixes'
import { until } from '@vueuse/core'
import { watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { filePath } from '../editor/file-path'
import { useAssistStore } from './assist-store'

const MOST_MARKS = 300

/** Says that the book has been checked anew. */
export const checked = StateEffect.define()

const followChecks = ViewPlugin.define((view) => {
  const books = useBookStore()
  const refresh = (): void => {
    view.dispatch({ effects: checked.of(null) })
    forceLinting(view)
  }
  const stop = watch(() => books.diagnostics, refresh)
  // A file that is shown again has missed the checks since, and a view cannot dispatch while it starts.
  const first = setTimeout(refresh)
  return {
    destroy() {
      stop()
      clearTimeout(first)
    },
  }
})

export const problemMarks = [
  followChecks,
  linter(marksFor, {
    delay: 300,
    needsRefresh: ({ transactions }) =>
      transactions.some(({ effects }) => effects.some((effect) => effect.is(checked))),
  }),
  keymap.of([{ key: 'F8', run: nextDiagnostic }]),
]

async function marksFor({ state }: EditorView): Promise<Diagnostic[]> {
  const [books, assist] = [useBookStore(), useAssistStore()]
  const file = state.facet(filePath)
  // Until then the old marks move with the text, and an answer that comes too late is dropped.
  await until(() => assist.isCurrent).toBe(true)
  const own = books.diagnostics.filter(
    (found) => found.file === file && found.line <= state.doc.lines,
  )
  return own.slice(0, MOST_MARKS).map((found) => ({
    ...spanOf(found, state.doc.line(Math.max(1, found.line))),
    severity: found.severity,
    message: found.message,
    actions: assist
      .fixesFor(found)
      .map((fix) => ({ name: fix.label, apply: () => assist.applyFix(found, fix.label) })),
  }))
}
