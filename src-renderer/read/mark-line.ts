import type { Part } from './parts'

const EDGE = 64
const MARKED = 'marked'
/** The share of the view that stays above a marked line, so that it is read in its context. */
const CONTEXT_ABOVE = 0.3

/**
 * Flashes the block, row or rule that holds a line of a rendered part, unfolds what hides it, and
 * scrolls it into `scroller`. Without a line, the part's heading goes to the top.
 */
export function markLine(scroller: Element, partElement: Element, part: Part, line?: number): void {
  scroller.querySelector(`.${MARKED}`)?.classList.remove(MARKED)
  const block = line === undefined ? undefined : blockAt(partElement, line - part.section.line)
  if (block) unfold(block, partElement)

  const above = block ? scroller.clientHeight * CONTEXT_ABOVE : 0
  scroller.scrollTop += distanceBelow(scroller, block ?? partElement) - above

  const marked = block ?? partElement.querySelector('.section-heading')
  marked?.classList.add(MARKED)
}

/** Scrolls only if the range is out of sight, or under what floats at the top. */
export function revealRange(scroller: Element, range: Range): void {
  const holder = range.startContainer.parentElement
  holder?.closest('details')?.setAttribute('open', '')
  const frame = holder?.closest('.table-frame')
  if (frame) {
    frame.scrollLeft += range.getBoundingClientRect().right - frame.getBoundingClientRect().right
  }
  const below = distanceBelow(scroller, range)
  if (below < EDGE || below > scroller.clientHeight - EDGE) {
    scroller.scrollTop += below - scroller.clientHeight * CONTEXT_ABOVE
  }
}

export function distanceBelow(scroller: Element, element: Element | Range): number {
  return element.getBoundingClientRect().top - scroller.getBoundingClientRect().top
}

/** The innermost of the blocks that start last, at or before the offset. */
function blockAt(partElement: Element, offset: number): Element | undefined {
  let nearest: HTMLElement | undefined
  for (const block of partElement.querySelectorAll<HTMLElement>('[data-line]')) {
    const start = Number(block.dataset.line)
    if (start <= offset && start >= Number(nearest?.dataset.line ?? 0)) nearest = block
  }
  return nearest?.closest('tr') ?? nearest
}

function unfold(block: Element, partElement: Element): void {
  for (const details of partElement.querySelectorAll('details')) {
    const isItsNotes =
      details.matches('.diagnostic-notes') && details.previousElementSibling?.contains(block)
    if (isItsNotes || details.contains(block)) details.open = true
  }
}
