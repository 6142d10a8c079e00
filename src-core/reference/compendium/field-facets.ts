import { literalIn } from '../../rules/tables/cell-value'
import type { NumberStyle } from '../../rules/tables/number-style'
import { leadingAmountOf } from '../leading-amount'
import { capitalised, facetOf } from './facet-options'
import type { Facet, FacetOption } from './model'

const LONGEST_CHIP = 32
const MOST_CHIPS = 60
const MOST_SHARED_WORDS = 3
/** The share of a field's values that must be numbers of one kind, or else repeated words. */
const SHARE = { numbers: 0.8, repeated: 0.5 }
const ASIDE = /\s*[([][^()[\]]*[)\]]/g

/** A range or chips for a field's values, if they are numbers or have words in common. */
export function fieldFacet(label: string, texts: string[], style: NumberStyle): Facet | undefined {
  const values = texts.map((text) =>
    literalIn(text) === null ? '' : text.replace(ASIDE, '').trim(),
  )
  const filled = values.filter(Boolean).length
  const numbers = numberOptions(withoutSharedWord(values), style)
  if (numbers.flat().length >= filled * SHARE.numbers) return facetOf(label, numbers)
  const facet = facetOf(label, values.map(wordOptions), 2)
  const isTelling = facet.held.filter(({ length }) => length > 0).length >= filled * SHARE.repeated
  return isTelling && facet.options.length <= MOST_CHIPS ? facet : undefined
}

/** "Creature 6" is 6, where each value has such a word before its number. */
function withoutSharedWord(values: string[]): string[] {
  const bare = values.map((value) => value.replace(/^\p{L}+ (?=[−-]?\d+$)/u, ''))
  const words = new Set(values.map((value, at) => value.slice(0, -(bare[at]?.length ?? 0))))
  return words.size <= MOST_SHARED_WORDS ? bare : values
}

/** Only those in the commonest kind of unit, since "1 action" and "1 hour" are not one number. */
function numberOptions(values: string[], style: NumberStyle): FacetOption[][] {
  const amounts = values.map((value) => leadingAmountOf(value, style))
  const counts = new Map<string, number>()
  for (const amount of amounts)
    if (amount) counts.set(amount.kind, (counts.get(amount.kind) ?? 0) + 1)
  const [usual] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? []
  const isMixed = values.some((value, at) => value !== '' && amounts[at]?.kind !== usual)
  const areFew = new Set(values).size * 4 < values.length
  if (isMixed && areFew && usual !== '') return values.map(() => [])
  // Among bare numbers, "3 to 7" and "12 natural" count by theirs.
  return amounts.map((amount) => {
    if (!amount || (amount.kind !== usual && usual !== '')) return []
    const text = amount.kind === usual ? amount.text : amount.text.replace(/\s*\p{L}+$/u, '')
    return [{ text: text.replace(/[*†]+$/, ''), number: amount.value }]
  })
}

/** "Stealth +6, darkvision 60 ft." has Stealth and Darkvision. */
function wordOptions(value: string): FacetOption[] {
  return value
    .split(/[,;、]\s*(?:and |or )?/)
    .map((item) => item.replace(/ [+−–-]\d.*|(?<=\p{L}{4}) \d+(?: \p{L}+\.?)?$/u, '').trim())
    .filter((item) => item !== '' && item.length <= LONGEST_CHIP)
    .map((item) => ({ text: capitalised(item) }))
}
