import type { Element, ElementContent } from 'hast'
import { eachElement, isElement, tagged, withoutSpace } from '../../book/section/tree'
import { hasClass } from '../edition/context'
import { block, holdsBlock, leadsOn } from './blocks'
import { textWidth, type PageShape } from './paper'
import { phrases } from './phrases'
import type { Series } from './series'
import type { TypesetContext } from './context'
import { heightOf, isWide, table } from './tables'

/** A heading or a block, at the top level of a chapter. */
export interface FlowPiece {
  content: string | Series
  /** No column may end with it. */
  leads: boolean
  /** Of a heading. */
  level?: number
  /** Known only of a piece that leads. */
  callsFootnote?: boolean
  /** For a table that goes across the columns: about how tall it is there, in points. */
  wideHeight?: number
}

/** A section's pieces, the first of which is `head` if it has one. */
export function piecesOf(
  head: FlowPiece | undefined,
  nodes: ElementContent[],
  setting: TypesetContext,
  shape: PageShape,
): FlowPiece[] {
  const pieces: FlowPiece[] = head ? [head] : []
  let from = 0
  function addPhrasesUpTo(end: number): void {
    const loose = nodes.slice(from, end)
    if (withoutSpace(loose).length > 0)
      pieces.push({ content: phrases(loose, setting), leads: false })
    from = end + 1
  }
  nodes.forEach((node, at) => {
    if (!isElement(node) || !holdsBlock(node)) return
    addPhrasesUpTo(at)
    pieces.push(pieceOf(node, setting, shape))
  })
  addPhrasesUpTo(nodes.length)
  return pieces.filter(({ content }) => typeof content !== 'string' || content.trim() !== '')
}

function pieceOf(node: Element, setting: TypesetContext, shape: PageShape): FlowPiece {
  const framed = hasClass(node, 'table-frame') && tagged(node.children[0], 'table')
  if (!framed) {
    const leads = leadsOn(node, setting)
    return { content: block(node, setting), leads, callsFootnote: leads && callsFootnote(node) }
  }
  if (shape.columns === 1 || !isWide(framed, setting.room)) {
    return { content: table(framed, setting), leads: false }
  }
  const room = textWidth(shape)
  const content = table(framed, { ...setting, room })
  const wideHeight = callsFootnote(framed) ? Infinity : heightOf(framed, room)
  return { content, leads: false, wideHeight }
}

function callsFootnote({ children }: Element): boolean {
  let found = false
  eachElement(children, ({ properties }) => (found ||= 'dataFootnoteRef' in properties))
  return found
}
