import { escapePattern, foldName } from '../../common/names'
import { wordsOf } from '../words'
import type { Facet, ListedCollection } from './model'

const NUMBER = String.raw`[+-]?\d+(?:[./]\d+)?`
const COMPARISON = String.raw`(?<sign>[<>]=?|=)? ?(?<low>${NUMBER})(?:(?: ?- ?| to )(?<high>${NUMBER})|(?<open>\+))?(?![\d/])`

/** What was typed, as the options that it asks for by the index of their facet, and other words. */
export interface TypedFilter {
  chosen: Map<number, number[]>
  words: string[]
}

/** Reads conditions such as `challenge 5`, `level 1-3`, `hp > 20`, `3rd level` and `ac 15+`. */
export function readFilter(typed: string, { facets }: ListedCollection): TypedFilter {
  let rest = ` ${foldName(typed).replace('⁄', '/')} `
  const chosen = new Map<number, number[]>()
  const numeric = [...facets.entries()].filter(([, facet]) => isNumeric(facet))
  const ways = [
    (label: string) => `${label}:? ?${COMPARISON}`,
    (label: string) => `${COMPARISON}(?:st|nd|rd|th)?[ -]${label}`,
  ]
  for (const way of /\d/.test(rest) ? ways : []) {
    for (const [at, { label, options }] of numeric) {
      const found = new RegExp(`(?<= )${way(spellingsOf(label))},?(?= )`, 'u').exec(rest)
      if (!found?.groups) continue
      const fits = testOf(found.groups)
      chosen.set(
        at,
        options.flatMap(({ number }, option) =>
          number !== undefined && fits(number) ? option : [],
        ),
      )
      rest = rest.replace(found[0], '')
    }
  }
  return { chosen, words: wordsOf(rest) }
}

export function isNumeric({ label, options }: Facet): boolean {
  return label !== '' && options.some(({ number }) => number !== undefined)
}

/** A label of several words also goes by its initials, as "Hit Points" does by "hp". */
function spellingsOf(label: string): string {
  const words = foldName(label).split(' ')
  const initials = words.length > 1 ? [words.map(([letter]) => letter).join('')] : []
  return `(?:${[words.join(' '), ...initials].map(escapePattern).join('|')})`
}

function testOf({
  sign,
  low = '',
  high,
  open,
}: Partial<Record<string, string>>): (number: number) => boolean {
  const [least, most] = [valueOf(low), open ? Infinity : valueOf(high ?? low)]
  if (sign?.startsWith('<'))
    return (number) => number < least || (sign === '<=' && number === least)
  if (sign?.startsWith('>'))
    return (number) => number > least || (sign === '>=' && number === least)
  return (number) => number >= least && number <= most
}

function valueOf(typed: string): number {
  const [above = 0, below = 1] = typed.split('/').map(Number)
  return above / below
}
