import type { FlowPiece } from './pieces'
import { seriesMarkup } from './series'

/** The least that can be put on a page: a piece, or one item or row of it. */
export interface GalleyUnit {
  piece: FlowPiece
  /** Its place among the parts of a list or a table. */
  part: number
  isWide: boolean
  /** Whether a column may begin with it. */
  mayOpen: boolean
  /** In points, with the space under it. */
  height: number
  /** How much of its height is sure to be space, which is dropped at the foot of a column. */
  spare: number
  /** What stands above it when it is the first of its piece in a column, such as a header row. */
  overhead: number
}

/** The styles leave no less than this under a block, in points. */
const LEAST_SPACE = 7
const MARK = '#mark\n\n'

/** Markup for pieces in one endless column, with a mark at the top of each piece and each part. */
export function galleyOf(pieces: FlowPiece[]): string {
  const wide = wideAmong(pieces)
  const markups = pieces.map((piece) => {
    const { content } = piece
    const marked =
      typeof content === 'string'
        ? content
        : seriesMarkup({ ...content, parts: content.parts.map((p) => p.replace('[', `[${MARK}`)) })
    if (piece.wideHeight !== undefined) return `#wide[${MARK}${marked}]`
    return MARK + (wide.has(piece) ? `#wide[${marked}]` : marked)
  })
  return `#import "galley.typ": *\n#show: galley\n${markups.join('\n\n')}`
}

/** `tops` has the place of each of the galley's marks, then of its end. */
export function slugsOf(pieces: FlowPiece[], tops: number[]): GalleyUnit[] {
  const wide = wideAmong(pieces)
  let mark = 0
  const toNextMark = (): number => (tops[mark + 1] ?? 0) - (tops[mark++] ?? 0)
  return pieces.flatMap((piece, at) => {
    const { content } = piece
    const mayOpen = !pieces[at - 1]?.leads
    const first = { piece, part: 0, isWide: wide.has(piece), mayOpen, spare: LEAST_SPACE }
    if (typeof content === 'string') return { ...first, height: toNextMark(), overhead: 0 }
    const overhead = toNextMark()
    const { parts, fewest } = content
    if (parts.length === 0) return { ...first, height: 0, overhead }
    return parts.map((_, part) => {
      const isInner = Math.min(part, parts.length - part) >= fewest
      const spare = part === parts.length - 1 ? LEAST_SPACE : 0
      const height = toNextMark()
      return { ...first, part, mayOpen: part === 0 ? mayOpen : isInner, height, overhead, spare }
    })
  })
}

/** Markup for slugs that follow each other in a column. */
export function slugsMarkup(slugs: GalleyUnit[]): string {
  const markups = slugs.flatMap(({ piece, part }, at) => {
    if (slugs[at - 1]?.piece === piece) return []
    const { content } = piece
    if (typeof content === 'string') return content
    return seriesMarkup(content, part, part + slugs.filter((slug) => slug.piece === piece).length)
  })
  return markups.join('\n\n')
}

/** What leads to a wide table goes across the page with it. */
function wideAmong(pieces: FlowPiece[]): Set<FlowPiece> {
  const wide = new Set<FlowPiece>()
  let nextIsWide = false
  for (const piece of pieces.toReversed()) {
    nextIsWide = piece.wideHeight !== undefined || (piece.leads && nextIsWide)
    if (nextIsWide) wide.add(piece)
  }
  return wide
}
