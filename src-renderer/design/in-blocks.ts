/** Cuts a list into blocks, so that a row of a long list can set several items in columns. */
export function inBlocks<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size)
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size))
}
