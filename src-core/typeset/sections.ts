import type { ElementContent } from 'hast'
import { isElement, tagged, withoutSpace } from '../book/section/tree'
import { hasClass } from '../publish/context'
import { flow } from './blocks'
import { literal } from './literal'
import { textWidth, type PageShape } from './paper'
import { words, type Setting } from './setting'
import { isWide } from './tables'

/** The size of each level of heading, in points. */
export const HEADING_SIZES = [28, 17, 13, 11, 10, 10]

export function heading(id: string, title: string, level: number, room: number): string {
  const size = (HEADING_SIZES[level - 1] ?? 10) * 1.1
  const depth = Math.min(level, HEADING_SIZES.length)
  return `#heading(level:${depth})[${words(title, { room, size })}]#label(${literal(id)})\n`
}

/** Markup for a section's blocks under `head`, with its wide tables set across the page. */
export function sectionText(
  head: string,
  content: ElementContent[],
  setting: Setting,
  shape: PageShape,
  endsChapter: boolean,
): string {
  const blocks = withoutSpace(content)
  const wide = new Set(shape.columns > 1 ? blocks.filter((b) => isWideTable(b, setting)) : [])
  let markup = ''
  let from = 0
  let waitingHead = head
  for (const block of wide) {
    const at = content.indexOf(block)
    const leads = block === blocks[0]
    const table = flow([block], { ...setting, room: textWidth(shape) })
    if (!leads) markup += waitingHead + flow(content.slice(from, at), setting)
    markup += `#across([${leads ? waitingHead : ''}],${blocks.length === 1},${endsChapter})[${table}]\n`
    waitingHead = ''
    from = at + 1
  }
  return `${markup}${waitingHead}${flow(content.slice(from), setting)}\n\n`
}

function isWideTable(block: ElementContent, { room }: Setting): boolean {
  const table =
    isElement(block) && hasClass(block, 'table-frame') && tagged(block.children[0], 'table')
  return !!table && isWide(table, room)
}
