/** A list or a table: one Typst call, which may be split into several between its items or rows. */
export interface Splittable {
  /** Markup that stands before the first call only. */
  title: string
  /** The call, up to its first part. */
  open: string
  /** The call's arguments for each item or row. A galley puts its mark after the first `[` of each. */
  parts: string[]
  /** Markup that stands after the last call only. */
  foot?: string
  /** The fewest parts that a split may leave on either side. */
  fewestParts: number
}

export function splittableMarkup(
  { title, open, parts, foot = '' }: Splittable,
  from = 0,
  to = parts.length,
): string {
  const call = `${open}${parts.slice(from, to).join(',')})`
  return `${from === 0 ? title : ''}${call}${to >= parts.length ? foot : ''}`
}

export function markupOf(block: string | Splittable): string {
  return typeof block === 'string' ? block : splittableMarkup(block)
}
