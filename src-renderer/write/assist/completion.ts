import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { EditorState } from '@codemirror/state'
import { suggestionsAt } from '@core/writing/assist/complete'
import { useBookStore } from '../../book/book-store'
import { rulesFenceAt } from './rules-language'

const OPEN_INLINE_VALUE = /`(?:\p{Lu}[^`=]*)?=\s*([^`]*)$/u

const sources = [{ autocomplete: complete }]

export const completion = [
  autocompletion({ icons: false }),
  EditorState.languageData.of(() => sources),
]

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { rules } = useBookStore()
  const line = state.doc.lineAt(pos)
  const start = line.text.slice(0, pos - line.from)
  const fence = rulesFenceAt(state, pos)
  const isInCode = start.split('`').length % 2 === 0
  const before =
    fence === undefined ? (isInCode ? OPEN_INLINE_VALUE.exec(start)?.[1] : undefined) : start
  if (!rules || before === undefined) return null
  const above =
    fence === undefined ? [] : state.sliceDoc(state.doc.line(fence + 1).from, line.from).split('\n')
  const found = suggestionsAt(rules, above, before, fence === undefined)
  if (!found) return null

  const typed = before.slice(found.from)
  const isInvited = /(?:[.[]|for each of |pay with |from )$/.test(before)
  // With the name whole, Enter must start a new line, not pick a longer name.
  const isWhole = found.suggestions.some(({ label }) => label === typed.trim())
  if (!explicit && (isWhole || (typed === '' && !isInvited))) return null
  return {
    from: pos - typed.length,
    options: found.suggestions.map(({ label, kind, detail, description }, index) => ({
      label,
      type: kind,
      detail,
      info: description,
      // The nearer a name is declared, the earlier it comes.
      boost: -Math.min(99, index / 4),
    })),
  }
}
