import { distance } from 'fastest-levenshtein'
import { type Diagnostic, diagnostic } from '../../diagnostic'
import { foldName } from '../../names'
import type { ResolvedBook } from '../../reference/model'
import { proseOf } from '../../reference/passages'
import type { Rules } from '../../rules/model'
import { knownNames } from '../mentions'

/** A name of several words with a slip in one, which a spelling check passes: "Marital Arts". */
export function nearMisses(rules: Rules, book: ResolvedBook): Diagnostic[] {
  const used = rules.members.flatMap(({ name, scope }) => [
    name,
    ...(scope.table?.rows.map(({ key }) => key) ?? []),
  ])
  const names = [...new Set(used)].filter((name) => name.includes(' ') && name.length >= 9)
  if (names.length === 0) return []
  const known = new Set(
    [...knownNames(rules), ...book.formerNames.map(({ from }) => from)].map(foldName),
  )
  const byWord = new Map<string, string[]>()
  for (const name of names) {
    for (const word of name.split(' ')) byWord.set(word, [...(byWord.get(word) ?? []), name])
  }

  return book.sections.flatMap((section) =>
    proseOf(book, section).passages.flatMap(({ text, offset }) => {
      const words = text.match(/[\p{L}'’-]+|[^\p{L}\s]/gu) ?? []
      return words.flatMap((word, index) =>
        (byWord.get(word) ?? []).flatMap((name) => {
          const parts = name.split(' ')
          const start = index - parts.indexOf(word)
          const typed = words.slice(Math.max(0, start), start + parts.length)
          const odd = parts.flatMap((part, at) =>
            part === typed[at] ? [] : [[part, typed[at] ?? '']],
          )
          const [[right = '', wrong = ''] = []] = odd
          if (odd.length !== 1 || !isSlip(right, wrong) || known.has(foldName(typed.join(' '))))
            return []
          const message = `"${typed.join(' ')}" is nearly a name that the rules use. Did you mean "${name}"?`
          return diagnostic('warning', 'near-miss', message, {
            ...section,
            line: section.line + offset,
            column: 1,
          })
        }),
      )
    }),
  )
}

/** One letter wrong or two swapped, inside the word: other endings and capitals are grammar. */
function isSlip(right: string, wrong: string): boolean {
  const isInside = right.length >= 5 && right[0] === wrong[0] && right.at(-1) === wrong.at(-1)
  const isSwap = [...right].sort().join() === [...wrong].sort().join()
  return isInside && distance(right, wrong) <= (isSwap ? 2 : 1)
}
