import { useEventListener, useResizeObserver } from '@vueuse/core'
import { nextTick, shallowRef, type Ref } from 'vue'
import { distanceBelow } from './mark-line'
import type { Part } from './parts'

/** The parts that are rendered, and the room that stands in for the others. */
interface Rendered {
  parts: Part[]
  roomAbove: number
  roomBelow: number
}

export interface PartWindow {
  rendered: Ref<Rendered>
  /** Renders a part and its neighbours, then lets `align` scroll to it before the next paint. */
  goTo(index: number, align: (element: Element, part: Part) => void): Promise<void>
  /** The part at a distance below the top of the view, and how far the view's top is into it. */
  partAt(distance: number): { part: Part; offset: number } | undefined
}

/** Pixels rendered on either side of the view. */
const MARGIN = 1200
const LINE_HEIGHT = 26

/**
 * Renders only the parts near the view. They stay in normal flow between two spacers, so the
 * browser's scroll anchoring holds the text still when a guessed height turns out wrong, and a
 * jump lands by measuring its target, never by adding up guesses.
 */
export function usePartWindow(
  scroller: Readonly<Ref<HTMLElement | null>>,
  list: Readonly<Ref<HTMLElement | null>>,
  parts: () => Part[],
  onMove: () => void,
): PartWindow {
  const rendered = shallowRef<Rendered>({ parts: [], roomAbove: 0, roomBelow: 0 })
  const heights = new Map<string, number>()
  let jumpsUnderWay = 0

  /** Where each part starts, and then where the last one ends. */
  function measureTops(): number[] {
    rendered.value.parts.forEach(({ key }, index) => {
      const element = list.value?.children[index]
      if (element) heights.set(key, element.getBoundingClientRect().height)
    })
    let top = 0
    const ends = parts().map(({ key, length }) => (top += heights.get(key) ?? length * LINE_HEIGHT))
    return [0, ...ends]
  }

  function render(tops: number[], from: number, to: number): void {
    const indexAt = (y: number): number =>
      Math.max(
        0,
        tops.findLastIndex((top) => top <= y),
      )
    const viewHeight = scroller.value?.clientHeight ?? 0
    const first = Math.max(0, Math.min(indexAt(from - MARGIN), parts().length - 1))
    const shown = parts().slice(first, indexAt(to + viewHeight + MARGIN) + 1)
    const before = rendered.value.parts
    if (shown.length === before.length && shown.every((part, at) => part === before[at])) return
    const roomBelow = (tops.at(-1) ?? 0) - (tops[first + shown.length] ?? 0)
    rendered.value = { parts: shown, roomAbove: tops[first] ?? 0, roomBelow }
  }

  function follow(): void {
    if (!scroller.value || jumpsUnderWay > 0) return
    const tops = measureTops()
    render(tops, scroller.value.scrollTop, scroller.value.scrollTop)
    void nextTick(onMove)
  }

  async function goTo(index: number, align: (element: Element, part: Part) => void): Promise<void> {
    const part = parts()[index]
    if (!part) return
    jumpsUnderWay++
    // With all its parts replaced, the list itself would become the anchor and drag the view along.
    scroller.value?.style.setProperty('overflow-anchor', 'none')
    const tops = measureTops()
    render(tops, tops[index] ?? 0, tops[index + 1] ?? 0)
    await nextTick()
    const element = list.value?.children[rendered.value.parts.indexOf(part)]
    if (element) align(element, part)
    if (--jumpsUnderWay === 0) scroller.value?.style.removeProperty('overflow-anchor')
    follow()
  }

  function partAt(distance: number): { part: Part; offset: number } | undefined {
    const view = scroller.value
    if (!view || !list.value) return undefined
    const tops = [...list.value.children].map((element) => distanceBelow(view, element))
    const index = Math.max(
      0,
      tops.findLastIndex((top) => top <= distance),
    )
    const part = rendered.value.parts[index]
    return part && { part, offset: -(tops[index] ?? 0) }
  }

  useEventListener(scroller, 'scroll', follow, { passive: true })
  useResizeObserver([scroller, list], () => requestAnimationFrame(follow))

  return { rendered, goTo, partAt }
}
