import { viewRows } from '@core/reference/table-view'

/** The items whose text has every word of the filter, as a table's rows are filtered. */
export function filterItems<Item>(
  items: Item[],
  filter: string,
  textOf: (item: Item) => string,
): Item[] {
  if (!filter.trim()) return items
  const rows = items.map((item) => [{ text: textOf(item) }])
  return viewRows(rows, { filter }).flatMap((index) => items[index] ?? [])
}
