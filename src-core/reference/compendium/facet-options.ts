import { foldName } from '../../common/names'
import type { Facet, FacetOption } from './model'

/** A facet with more numbers than this is a range. */
const MOST_NUMBER_CHIPS = 12

/** A facet from each entry's options. Those with one number, or else one name, are one option. */
export function facetOf(label: string, byEntry: FacetOption[][], fewestUses = 1): Facet {
  const uses = new Map<string | number, { option: FacetOption; count: number }>()
  for (const option of byEntry.flat()) {
    const use = uses.get(keyOf(option)) ?? { option, count: 0 }
    use.count += 1
    uses.set(keyOf(option), use)
  }
  const isNumeric = [...uses.keys()].some((key) => typeof key === 'number')
  const sorted = [...uses.values()]
    .filter(({ count }) => count >= fewestUses)
    .sort((a, b) => (isNumeric ? rankOf(a.option) - rankOf(b.option) : b.count - a.count))
  const indexes = new Map(sorted.map(({ option }, index) => [keyOf(option), index]))
  return {
    label,
    kind: isNumeric && sorted.length > MOST_NUMBER_CHIPS ? 'range' : 'chips',
    options: sorted.map(({ option }) => option),
    held: byEntry.map((options) => [
      ...new Set(options.flatMap((option) => indexes.get(keyOf(option)) ?? [])),
    ]),
  }
}

/** False if choosing an option could not narrow the list. */
export function tellsApart({ options, held }: Facet): boolean {
  return options.length > 1 || (options.length === 1 && held.some(({ length }) => length === 0))
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

function keyOf({ text, number }: FacetOption): string | number {
  return number ?? foldName(text)
}

/** A word among numbers, such as "Cantrip" among levels, comes first. */
function rankOf({ number }: FacetOption): number {
  return number ?? -Number.MAX_VALUE
}
