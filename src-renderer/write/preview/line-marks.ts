import type { EditorView } from '@codemirror/view'

/** A source line, which may be fractional, and how far below the view's top it is shown. */
export interface LineMark {
  line: number
  top: number
}

/** The marks of one rendered part, whose section starts at `sectionLine`. */
export function marksIn(element: Element, sectionLine: number, viewTop: number): LineMark[] {
  const heading = element.querySelector<HTMLElement>('.section-heading')
  return [...(heading ? [heading] : []), ...element.querySelectorAll<HTMLElement>('[data-line]')]
    .filter((block) => isOwnBlock(block) && block.checkVisibility())
    .map((block) => ({
      line: sectionLine + Number(block.dataset.line ?? 0),
      top: block.getBoundingClientRect().top - viewTop,
    }))
}

/** A block that is shown here but written elsewhere has the lines of that place. */
export function isOwnBlock(block: Element): boolean {
  return !block.parentElement?.closest('.embed') && !block.closest('[data-file]')
}

/** Reads one measure off the other, in proportion between the two nearest marks. */
export function interpolate(
  marks: LineMark[],
  given: keyof LineMark,
  value: number,
): number | undefined {
  const wanted = given === 'line' ? 'top' : 'line'
  const index = marks.findLastIndex((mark) => mark[given] <= value)
  const [above, below] = [marks[index], marks[index + 1]]
  if (!above || !below) return (above ?? below)?.[wanted]
  const share = (value - above[given]) / (below[given] - above[given])
  return above[wanted] + share * (below[wanted] - above[wanted])
}

/** The line at a distance below the top of the editor, with the share of it that is above. */
export function editorLineAt(view: EditorView, distance: number): number {
  const height = view.scrollDOM.scrollTop + distance - view.documentPadding.top
  const block = view.lineBlockAtHeight(height)
  const share = Math.min(1, Math.max(0, (height - block.top) / block.height))
  return view.state.doc.lineAt(block.from).number + share
}

/** How far below the top of the editor a line is. */
export function editorTopOf(view: EditorView, line: number): number {
  const { doc } = view.state
  const block = view.lineBlockAt(doc.line(Math.max(1, Math.min(doc.lines, Math.floor(line)))).from)
  return block.top + (line % 1) * block.height + view.documentPadding.top - view.scrollDOM.scrollTop
}
