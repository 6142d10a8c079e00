import type { Element, ElementContent } from 'hast'
import { holds } from '../../book/content'
import { isElement, tagged, withoutSpace } from '../../book/section/tree'
import { hasClass } from '../edition/context'
import { blockMarkup, holdsBlock, introducesNext } from './blocks'
import { textWidth, type PageShape } from './paper'
import { inlineMarkup } from './inline'
import type { Splittable } from './splittable'
import type { TypesetContext } from './context'
import { gridOf } from './table-plan'
import { heightOf, isWide, table } from './tables'

/** A heading or a block, at the top level of a chapter. */
export interface ChapterBlock {
  content: string | Splittable
  /** No column may end with it. */
  keepWithNext: boolean
  /** The next block touches it, with no space between that a column's foot could drop. */
  isTight?: boolean
  /** Of a heading. */
  level?: number
  /** Worked out only for a block that is kept with the next. */
  hasFootnoteMark?: boolean
  /** For a table or a picture that goes across the columns: about how tall it is there, in points. */
  wideHeight?: number
}

/** A section's blocks, starting with its heading if one is given. */
export function chapterBlocksOf(
  head: ChapterBlock | undefined,
  nodes: ElementContent[],
  context: TypesetContext,
  shape: PageShape,
): ChapterBlock[] {
  const blocks: ChapterBlock[] = head ? [head] : []
  let from = 0
  function addInlineUpTo(end: number): void {
    const loose = nodes.slice(from, end)
    if (withoutSpace(loose).length > 0)
      blocks.push({ content: inlineMarkup(loose, context), keepWithNext: false })
    from = end + 1
  }
  nodes.forEach((node, at) => {
    if (!isElement(node) || !holdsBlock(node)) return
    addInlineUpTo(at)
    blocks.push(chapterBlockOf(node, context, shape))
  })
  addInlineUpTo(nodes.length)
  return blocks.filter(({ content }) => typeof content !== 'string' || content.trim() !== '')
}

function chapterBlockOf(node: Element, context: TypesetContext, shape: PageShape): ChapterBlock {
  if (shape.columns > 1 && !context.isInEntry && isWidePicture(node)) {
    const content = blockMarkup(node, { ...context, availableWidth: textWidth(shape) })
    // Its true height is not known here, but a picture is always made to fit on a page.
    return { content, keepWithNext: false, wideHeight: 0 }
  }
  const framed = hasClass(node, 'table-frame') && tagged(node.children[0], 'table')
  if (!framed || (context.isInEntry && framed.properties.dataStats === 'scores')) {
    const keepWithNext = introducesNext(node, context)
    return {
      content: blockMarkup(node, context),
      keepWithNext,
      hasFootnoteMark: keepWithNext && hasFootnoteMark(node),
    }
  }
  const grid = gridOf(framed, context.fonts.label)
  const spans = 'dataWide' in framed.properties || isWide(grid, context.availableWidth)
  if (shape.columns === 1 || !spans) {
    return { content: table(framed, context), keepWithNext: false }
  }
  const availableWidth = textWidth(shape)
  const content = table(framed, { ...context, availableWidth })
  const wideHeight = hasFootnoteMark(framed) ? Infinity : heightOf(grid, availableWidth)
  return { content, keepWithNext: false, wideHeight }
}

function isWidePicture({ properties, children }: Element): boolean {
  const [picture, ...others] = withoutSpace(children).map((child) => tagged(child, 'img'))
  return !!picture && others.length === 0 && 'dataWide' in { ...properties, ...picture.properties }
}

function hasFootnoteMark(node: Element): boolean {
  return holds(node, ({ properties }) => 'dataFootnoteRef' in properties)
}
