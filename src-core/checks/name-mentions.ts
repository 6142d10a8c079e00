import { escapePattern } from '../common/names'
import type { Rules } from '../rules/model'

export interface NameMention {
  from: number
  to: number
  /** `name` where it is a whole heading, caption, cell or term, which may carry meaning. */
  reason: 'name' | 'link' | 'mention'
}

const NOT_PROSE = /`[^`]*`|\]\([^)]*\)|^\s*\[[^\]]*\]:.*|<[^>]*>|https?:\/\/\S+/g
const OPENS_A_NAME = /(?:^[\s>]*(?:#+|Table:|[-*+](?=\s+[*_]))?|[|>,;])[\s*_]*$/
const CLOSES_A_NAME = /^[\s*_]*(?:$|[|<,;#])|^:?[*_]{2}/

/** Where a name stands in a line of prose, but for where it is part of one of the `longer` names. */
export function mentionsIn(text: string, name: string, longer: string[]): NameMention[] {
  const spans = (pattern: RegExp): { from: number; to: number }[] =>
    [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
      from: index,
      to: index + found.length,
    }))
  const found = spans(wholeWords(name, true))
  if (found.length === 0) return []
  const taken = [NOT_PROSE, ...longer.map((each) => wholeWords(each, false))].flatMap(spans)
  const links = spans(/\[\[[^\]]*\]\]/g)
  const isTableRow = text.includes('|') || text.includes('<t')
  return found.flatMap((span): NameMention[] => {
    const covers = ({ from, to }: typeof span): boolean => from <= span.from && span.to <= to
    if (taken.some(covers)) return []
    const [before, after] = [text.slice(0, span.from), text.slice(span.to)]
    if (links.some(covers)) {
      const isTarget = /(?:\[\[|#)\s*$/.test(before) && /^\s*(?:\]\]|\\?\||#)/.test(after)
      // Part of another link's target must stay, or that link would die.
      return isTarget
        ? [{ ...span, reason: 'link' }]
        : /\|[^[]*$/.test(before.slice(before.lastIndexOf('[[')))
          ? [{ ...span, reason: 'mention' }]
          : []
    }
    const isListed = /[,;][\s*_]*$/.test(before) || /^[\s*_]*[,;]/.test(after)
    if (OPENS_A_NAME.test(before) && CLOSES_A_NAME.test(after) && (isTableRow || !isListed))
      return [{ ...span, reason: 'name' }]
    // In running prose, another case is another word.
    return text.slice(span.from, span.to) === name ? [{ ...span, reason: 'mention' }] : []
  })
}

/** Every heading, term, table, column, row and declaration. */
export function knownNames({ book, members, procedures, pools }: Rules): string[] {
  const names = [
    ...book.sections.map(({ title }) => title),
    ...book.tables.flatMap(({ name, columns, rows }) => [
      name,
      ...columns,
      ...rows.map(([first]) => first?.text ?? ''),
    ]),
    ...[...members, ...procedures, ...pools].map(({ name }) => name),
  ]
  return [...new Set(names)].filter((name) => /\p{L}/u.test(name))
}

export function wholeWords(name: string, orPlural: boolean): RegExp {
  const escaped = escapePattern(name).replace(/ /g, '\\s+').replace(/['’]/g, "['’]")
  const letter = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]`
  return new RegExp(`(?<!${letter}-?)${escaped}(?=${orPlural ? 's?' : ''}(?!-?${letter}))`, 'giu')
}
