/** A list or a table: one call, which may be cut between its items or rows into several. */
export interface Series {
  /** Markup that stands before the first call only. */
  title: string
  /** The call, up to its first part. */
  open: string
  /** Arguments. The first `[` of each opens the markup at its top. */
  parts: string[]
  /** The fewest parts that a cut may leave on either side. */
  fewest: number
}

export function seriesMarkup({ title, open, parts }: Series, from = 0, to = parts.length): string {
  return `${from === 0 ? title : ''}${open}${parts.slice(from, to).join(',')})`
}

export function markupOf(block: string | Series): string {
  return typeof block === 'string' ? block : seriesMarkup(block)
}
