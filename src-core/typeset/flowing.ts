import { textHeight, type PageShape } from './paper'
import type { Piece } from './pieces'
import { markupOf } from './series'

/** A table estimated at less than this share of a page is sure to fit on one, so is not measured. */
const SURELY_FITS = 0.6

/** Markup for sections that Typst breaks into columns itself, floating their wide tables. */
export function flowingText(sections: Piece[][], shape: PageShape): string {
  return sections
    .map((pieces, at) => flowingSection(pieces, shape, at === sections.length - 1))
    .join('')
}

function flowingSection(pieces: Piece[], shape: PageShape, endsChapter: boolean): string {
  const isHeaded = pieces[0]?.leads && pieces[1]?.wideHeight !== undefined
  const head = isHeaded ? markupOf(pieces[0]?.content ?? '') : ''
  const rest = isHeaded ? pieces.slice(1) : pieces
  const markups = rest.map(({ content, wideHeight }, at) => {
    if (wideHeight === undefined) return markupOf(content)
    const fits = wideHeight < textHeight(shape) * SURELY_FITS
    const parameters = [`[${at === 0 ? head : ''}]`, rest.length === 1, endsChapter]
    return `#${fits ? 'afloat' : 'across'}(${parameters.join(',')})[${markupOf(content)}]`
  })
  return `${markups.join('\n\n')}\n\n`
}
