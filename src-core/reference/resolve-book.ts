import { parseInlineValue } from '../book/inline-value'
import type { Cell } from '../book/model'
import { eachElement, rawText } from '../book/section/tree'
import { cellText, quoteValue } from '../character/quote'
import type { Rules } from '../rules/model'
import { tablesWithNamedHeadings } from '../rules/tables/listed-tables'
import type { ResolvedBook } from './model'
import { blocksOf } from './passages'

/** Works out every inline value. */
export function resolveBook(rules: Rules): ResolvedBook {
  const { book } = rules
  const shown = new Map<string, string>()
  const withValues = new Set(book.values.map(({ sectionId }) => sectionId))
  for (const section of book.sections.filter(({ id }) => withValues.has(id))) {
    eachElement(blocksOf(section.content), ({ properties, children }) => {
      const code = 'dataValue' in properties ? rawText(children) : ''
      const value = parseInlineValue(code)
      const quote = value && quoteValue(rules, value)
      if (quote) shown.set(code, quote.text)
    })
  }
  const resolveCell = (cell: Cell): Cell =>
    cell.value || cell.parts ? { ...cell, text: cellText(rules, cell) } : cell
  return {
    ...book,
    shown,
    tables: tablesWithNamedHeadings(rules).map((table) => ({
      ...table,
      rows: table.rows.map((row) => row.map(resolveCell)),
    })),
    terms: book.terms.map((term) => ({
      ...term,
      definition: cellText(rules, { text: term.definition, parts: term.parts }),
    })),
    declared: new Map(
      [...rules.procedures, ...rules.members]
        .toReversed()
        .map(({ name, at }) => [name, at.sectionId]),
    ),
    formerNames: rules.renames.map(({ from, to }) => ({
      from: from.at(-1) ?? '',
      to: to.at(-1) ?? '',
    })),
  }
}
