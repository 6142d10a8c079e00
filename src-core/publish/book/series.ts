/** A list or a table: one call, which may be cut between its items or rows into several. */
export interface Series {
  /** Markup that stands before the first call only. */
  title: string
  /** The call, up to its first part. */
  open: string
  /** Arguments. The first `[` of each opens the markup at its top. */
  parts: string[]
  /** Markup that stands after the last call only. */
  foot?: string
  /** The fewest parts that a cut may leave on either side. */
  fewest: number
}

export function seriesMarkup(
  { title, open, parts, foot = '' }: Series,
  from = 0,
  to = parts.length,
): string {
  const call = `${open}${parts.slice(from, to).join(',')})`
  return `${from === 0 ? title : ''}${call}${to >= parts.length ? foot : ''}`
}

export function markupOf(block: string | Series): string {
  return typeof block === 'string' ? block : seriesMarkup(block)
}
