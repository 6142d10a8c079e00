import { parseInlineValue } from '../book/inline-value'
import { search } from '../book/secrets/find-marked'
import type { CutSpan } from '../book/secrets/cut-spans'
import { blankEvaluation } from '../engine/blank-evaluation'
import { quoteValue } from '../character/quote'
import { foldName } from '../common/names'
import { Dice } from '../dice/notation'
import { isExact } from '../common/exact'
import type { Rules } from '../rules/model'
import { formatValue, Unknown, type KnownValue } from '../rules/values/value'
import type { Rewrite } from './rewrite-places'

const CODE = /(`+)([^]*?)\1(?!`)|<code\b[^<>]*>([^<]*)<\/code>/g

/**
 * A value that open text quotes is no secret, though how it comes about may be. So each such quote
 * is given its result. The first plain quote of a name takes over its definition, for open rules.
 */
export function pinQuotedValues(open: Rules, whole: () => Rules): Rewrite[] {
  const named = new Set(open.members.map(({ name }) => foldName(name)))
  const broken = open.book.values.filter((value) => quoteValue(open, value) === undefined)
  return broken.flatMap(({ name, formula: code, file, line, column }) => {
    const { root } = blankEvaluation(whole())
    const formula = whole().quotes.get(code)
    const value = formula?.node && !formula.reads.character ? root.evaluate(formula) : undefined
    if (value === undefined || value instanceof Unknown) return []
    const isNew =
      formula?.node?.op === 'member' && /^[^.[]+$/.test(code) && !named.has(foldName(code))
    if (isNew && !name) named.add(foldName(code))
    const replacement = `${name ?? (isNew ? code : '')} = ${literalOf(value)}`.trim()
    const spanAt = (text: string, offset: number): CutSpan | undefined => {
      const found = search(text, CODE, offset)
      const typed = found?.[2] ?? found?.[3] ?? ''
      if (!found || !parseInlineValue(typed)) return undefined
      const to = found.index + found[0].length
      return { from: found.index, to, replacement: `\`${replacement}\`` }
    }
    return { file, line, column, spanAt }
  })
}

function literalOf(value: KnownValue): string {
  if (value === null) return 'none'
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`
  if (isExact(value)) return typeof value === 'number' ? String(value) : value.toFraction()
  if (typeof value === 'boolean' || value instanceof Dice) return formatValue(value)
  // The language has no escapes, and these would end the text, its code or its cell.
  return `"${formatValue(value).replace(/["`]/g, '’').replace(/[{|}]/g, ' ')}"`
}
