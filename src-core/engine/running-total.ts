import { type Defined, Kept } from './computed'

const GROUP = 6

/** A total that is kept in groups, so that a change to one item redoes only the groups above it. */
export function keptTotal<Item, Total extends Defined>(
  items: Item[],
  measure: (item: Item) => Total,
  add: (a: Total, b: Total) => Total,
  nothing: Total,
): () => Total {
  if (items.length > GROUP) {
    const groups: (() => Total)[] = []
    for (let start = 0; start < items.length; start += GROUP) {
      groups.push(keptTotal(items.slice(start, start + GROUP), measure, add, nothing))
    }
    return keptTotal(groups, (group) => group(), add, nothing)
  }
  const kept = new Kept<Total>()
  const addItem = (total: Total, item: Item): Total => add(total, measure(item))
  const work = (group: Item[], start: Total): Total => group.reduce(addItem, start)
  return () => kept.get(work, items, nothing)
}

export function keptSum<Item>(items: Item[], measure: (item: Item) => number): () => number {
  return keptTotal(items, measure, (a, b) => a + b, 0)
}
