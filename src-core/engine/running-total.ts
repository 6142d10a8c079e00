import { type Defined, Computed } from './computed'

const GROUP = 6

/** A total that is kept in groups, so that a change to one item redoes only the groups above it. */
export function runningTotal<Item, Total extends Defined>(
  items: Item[],
  measure: (item: Item) => Total,
  add: (a: Total, b: Total) => Total,
  nothing: Total,
): () => Total {
  if (items.length > GROUP) {
    const groups: (() => Total)[] = []
    for (let start = 0; start < items.length; start += GROUP) {
      groups.push(runningTotal(items.slice(start, start + GROUP), measure, add, nothing))
    }
    return runningTotal(groups, (group) => group(), add, nothing)
  }
  const kept = new Computed<Total>()
  const addItem = (total: Total, item: Item): Total => add(total, measure(item))
  const work = (group: Item[], start: Total): Total => group.reduce(addItem, start)
  return () => kept.get(work, items, nothing)
}

export function runningSum<Item>(items: Item[], measure: (item: Item) => number): () => number {
  return runningTotal(items, measure, (a, b) => a + b, 0)
}
