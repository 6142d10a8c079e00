import { textHeight, type PageShape } from './paper'
import type { FlowPiece } from './pieces'
import { markupOf } from './series'

/** A piece, with the headings and lines that only lead to it. */
interface Passage {
  leads: FlowPiece[]
  piece: FlowPiece
}

/** A table estimated at less than this share of a page is sure to fit on one, so is not measured. */
const SURELY_FITS = 0.6
/** These extend the levels of headings: a lead covers what follows only if that is deeper. */
const DEPTH = { end: 0, leadIn: 100, text: 101 }

/** Markup for a chapter that Typst breaks into columns itself, floating its wide tables. */
export function flowingText(opener: string, pieces: FlowPiece[], shape: PageShape): string {
  const passages = passagesOf(pieces)
  const lastSection = passages.findLastIndex(({ leads }) => leads.some(({ level }) => level))
  const isLong = (passage?: Passage): boolean =>
    (passage?.piece.wideHeight ?? 0) >= textHeight(shape) * SURELY_FITS
  const markups: string[] = []
  // The least depth between a passage and the next text in the columns.
  let ahead = DEPTH.end
  for (const [at, passage] of [...passages.entries()].reverse()) {
    const { leads, piece } = passage
    const depth = leads.reduce((least, { level }) => Math.min(least, level ?? least), DEPTH.text)
    if (piece.wideHeight === undefined) {
      markups.push(joined([...leads, piece]))
      ahead = depth
      continue
    }
    // A lead with no text under it in the columns would be stranded there.
    const kept = leads.findLastIndex(({ level = DEPTH.leadIn }) => level < ahead) + 1
    const parameters = [leads.slice(0, kept), leads.slice(kept)].map((part) => `[${joined(part)}]`)
    parameters.push(String(at >= lastSection))
    if (at === 0 && isLong(passage)) parameters.push(`opener:[${opener}]`)
    const call = isLong(passage) ? 'across' : 'afloat'
    markups.push(`#${call}(${parameters.join(',')})[${joined([piece])}]`)
    ahead = isLong(passage) ? DEPTH.end : Math.min(ahead, depth)
  }
  if (!isLong(passages[0])) markups.push(`#opening[${opener}]`)
  return `${markups.reverse().join('\n\n')}\n\n`
}

function passagesOf(pieces: FlowPiece[]): Passage[] {
  const passages: Passage[] = []
  let from = 0
  pieces.forEach((piece, at) => {
    // Typst drops a footnote that is called from a float, so such a line never goes with a table.
    if (piece.leads && !piece.callsFootnote && at < pieces.length - 1) return
    passages.push({ leads: pieces.slice(from, at), piece })
    from = at + 1
  })
  return passages
}

function joined(pieces: FlowPiece[]): string {
  return pieces.map(({ content }) => markupOf(content)).join('\n\n')
}
