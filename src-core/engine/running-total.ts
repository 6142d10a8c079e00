import { type Defined, Computed } from './computed'

const GROUP = 6

/** A total that is cached in groups, so that a change to one item redoes only the groups above it. */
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
  const sum = new Computed(() => items.reduce((total, item) => add(total, measure(item)), nothing))
  return () => sum.get()
}

export function runningSum<Item>(items: Item[], measure: (item: Item) => number): () => number {
  return runningTotal(items, measure, (a, b) => a + b, 0)
}
