import { distance } from 'fastest-levenshtein'
import { type Diagnostic, diagnostic } from '../common/diagnostic'
import { foldName } from '../common/names'
import { once } from '../common/once'
import type { ResolvedBook } from '../reference/model'
import { proseOf } from '../reference/passages'
import type { Rules } from '../rules/model'
import { knownNames } from './name-mentions'

/** A name of several words with a slip in one, which a spelling check passes: "Marital Arts". */
export function nearMisses(rules: Rules, book: ResolvedBook): Diagnostic[] {
  const tables = new Set(rules.members.map(({ scope }) => scope.table))
  const used = rules.members.flatMap(({ name, scope: { table } }) =>
    table && tables.delete(table) ? [name, ...table.rows.map(({ key }) => key)] : name,
  )
  const names = [...new Set(used)].filter((name) => name.includes(' ') && name.length >= 9)
  if (names.length === 0) return []
  const known = once(
    () =>
      new Set([...knownNames(rules), ...book.formerNames.map(({ from }) => from)].map(foldName)),
  )
  const byWord = new Map<string, string[][]>()
  for (const parts of names.map((name) => name.split(' '))) {
    for (const word of parts) byWord.set(word, [...(byWord.get(word) ?? []), parts])
  }

  return book.sections.flatMap((section) =>
    proseOf(book, section).passages.flatMap(({ text, offset }) =>
      slipsIn(text, byWord)
        .filter(({ typed }) => !known().has(foldName(typed)))
        .map(({ typed, name }) => {
          const message = `"${typed}" is nearly a name that the rules use. Did you mean "${name}"?`
          const at = { ...section, line: section.line + offset, column: 1 }
          return diagnostic('warning', 'near-miss', message, at)
        }),
    ),
  )
}

/** `byWord` has the words of each name, under every one of them. */
function slipsIn(text: string, byWord: Map<string, string[][]>): { typed: string; name: string }[] {
  const words = text.match(/[\p{L}'’-]+|[^\p{L}\s]/gu) ?? []
  const slips: { typed: string; name: string }[] = []
  words.forEach((word, index) => {
    byWord.get(word)?.forEach((parts) => {
      const start = index - parts.indexOf(word)
      const typed = words.slice(Math.max(0, start), start + parts.length)
      const differs = (part: string, at: number): boolean => part !== typed[at]
      const odd = parts.findIndex(differs)
      if (odd === parts.findLastIndex(differs) && isSlip(parts[odd] ?? '', typed[odd] ?? ''))
        slips.push({ typed: typed.join(' '), name: parts.join(' ') })
    })
  })
  return slips
}

/** One letter wrong or two swapped, inside the word: a different ending or capital is not a slip. */
function isSlip(right: string, wrong: string): boolean {
  const isInside = right.length >= 5 && right[0] === wrong[0] && right.at(-1) === wrong.at(-1)
  if (!isInside) return false
  const isSwap = [...right].sort().join() === [...wrong].sort().join()
  return distance(right, wrong) <= (isSwap ? 2 : 1)
}
