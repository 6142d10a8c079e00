import { isNumeric } from './conditions'
import type { CollectionQuery, Facet, ListedCollection } from './model'

/** More chips than this are folded away, but for those that are chosen. */
const MOST_CHIPS_SHOWN = { words: 8, numbers: 12 }

/** The facet's label or, for the words of a subtitle, its first few options. */
export function titleOf({ label, options }: Facet): string {
  return (
    label ||
    `${options
      .slice(0, 2)
      .map(({ text }) => text)
      .join(', ')}…`
  )
}

export function shownOptions(facet: Facet, chosen: number[], isExpanded: boolean): number[] {
  const most = isNumeric(facet) ? MOST_CHIPS_SHOWN.numbers : MOST_CHIPS_SHOWN.words
  const showsAll = isExpanded || facet.options.length <= most + 1
  return [...facet.options.keys()].filter((at) => showsAll || at < most || chosen.includes(at))
}

/**
 * The options of a range after one of its ends is moved, where -1 is no limit. A lower end that is
 * set first picks that one number, which is what is most often wanted.
 */
export function optionsBetween(
  { options }: Facet,
  chosen: number[],
  end: 'from' | 'to',
  at: number,
): number[] {
  const last = options.length - 1
  const [from, to] =
    end === 'from'
      ? [Math.max(at, 0), Math.max(at, chosen.at(-1) ?? at)]
      : [Math.min(at < 0 ? last : at, chosen[0] ?? 0), at < 0 ? last : at]
  const isOpen = at < 0 && (chosen.length <= 1 && end === 'from' ? true : from === 0 && to === last)
  return isOpen ? [] : [...options.keys()].slice(from, to + 1)
}

export function sortChoices({
  facets,
}: ListedCollection): { label: string; value: CollectionQuery['sort'] }[] {
  return [
    { label: 'In the book’s order', value: undefined },
    { label: 'By name', value: 'name' },
    ...facets.flatMap(({ label, held }, value) =>
      label !== '' && held.every(({ length }) => length <= 1)
        ? { label: `By ${label}`, value }
        : [],
    ),
  ]
}
