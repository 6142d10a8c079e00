import { useVirtualizer, type Range } from '@tanstack/vue-virtual'
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, nextTick, shallowRef, watch, type ComputedRef } from 'vue'

interface LongListOptions<Row> {
  scroller(): HTMLElement | null
  /** The element that has one child for each rendered row. */
  list(): HTMLElement | null
  rows(): Row[]
  /** In pixels. It is used until the row has been rendered and measured. */
  guessHeight(row: Row): number
  /** Lets a row keep its measured height when rows are added before it. */
  keyOf?(row: Row): string
  /** How many pixels to render on either side of the view. */
  margin?(): number
  /** Called when the view has scrolled or the rows have changed, but not in the midst of a jump. */
  onMove?(): void
}

/** The rows to render, the index of the first, and the heights that stand in for the rest. */
interface RenderedRows<Row> {
  rows: Row[]
  first: number
  above: number
  below: number
}

/** What a template ref to a `LongList` gives. */
export interface LongListHandle {
  goTo(index: number, align?: (element: Element) => void): Promise<void>
  isRendered(index: number): boolean
}

interface LongListState<Row> {
  rendered: ComputedRef<RenderedRows<Row>>
  /** Renders a row, then lets `align` scroll to it before the next paint. */
  goTo(index: number, align?: (element: Element, row: Row) => void): Promise<void>
}

/**
 * Renders only the rows near the view. They stay in normal flow between two spacers, so the
 * browser's scroll anchoring holds them still when a guessed height turns out to be wrong.
 */
export function useLongList<Row>(options: LongListOptions<Row>): LongListState<Row> {
  const { scroller, list, rows, guessHeight, keyOf, onMove, margin = () => 300 } = options
  /** The row that a jump is going to, until the virtualizer has seen the new scroll position. */
  const target = shallowRef<{ index: number }>()
  let isAligning = false

  function heightAt(index: number): number {
    const row = rows()[index]
    return row === undefined ? 0 : guessHeight(row)
  }

  function withMargin({ startIndex, endIndex, count }: Range): number[] {
    let first = Math.min(target.value?.index ?? startIndex, count - 1)
    let last = Math.min(target.value?.index ?? endIndex, count - 1)
    let left = margin() + (target.value ? (scroller()?.clientHeight ?? 0) : 0)
    while (left > 0 && last < count - 1) left -= heightAt(++last)
    // Near the end, rows above fill the view. A list that is wholly in sight becomes the scroll anchor.
    left = margin() + (target.value ? Math.max(0, left) : 0)
    while (left > 0 && first > 0) left -= heightAt(--first)
    return Array.from({ length: last - first + 1 }, (_, at) => first + at)
  }

  // The virtualizer works a result out again only when it is given a new function.
  const sizes = computed(() => {
    const all = rows()
    const getItemKey = (index: number): string | number => keyOf?.(all[index] as Row) ?? index
    return { count: all.length, getItemKey, estimateSize: heightAt }
  })
  const virtualizer = useVirtualizer(
    computed(() => ({
      ...sizes.value,
      rangeExtractor: target.value ? (range: Range) => withMargin(range) : withMargin,
      getScrollElement: scroller,
      useAnimationFrameWithResizeObserver: true,
    })),
  )
  virtualizer.value.shouldAdjustScrollPositionOnItemSizeChange = () => false

  const rendered = computed((): RenderedRows<Row> => {
    const items = virtualizer.value.getVirtualItems()
    const { index: first = 0, start: above = 0 } = items[0] ?? {}
    const below = virtualizer.value.getTotalSize() - (items.at(-1)?.end ?? 0)
    return { rows: rows().slice(first, first + items.length), first, above, below }
  })

  function measure(): void {
    const { first } = rendered.value
    Array.from(list()?.children ?? []).forEach((element, at) => {
      const { height } = element.getBoundingClientRect()
      // A list that is hidden has no heights to learn.
      if (height > 0) virtualizer.value.resizeItem(first + at, height)
    })
    reportMove()
  }

  function reportMove(): void {
    if (onMove) void nextTick(() => isAligning || onMove())
  }

  // The virtualizer listens too. A frame's wait lets it render the rows that have come into view.
  useEventListener(scroller, 'scroll', () => requestAnimationFrame(reportMove), { passive: true })
  watch(rendered, measure, { flush: 'post' })
  useResizeObserver(list, () => requestAnimationFrame(measure))

  async function goTo(
    index: number,
    align: (element: Element, row: Row) => void = (row) => row.scrollIntoView({ block: 'nearest' }),
  ): Promise<void> {
    const row = rows()[index]
    if (row === undefined) return
    const jump = (target.value = { index })
    isAligning = true
    // With all its rows replaced, the list itself would become the anchor and drag the view along.
    scroller()?.style.setProperty('overflow-anchor', 'none')
    await nextTick()
    if (target.value !== jump) return
    const element = list()?.children[index - rendered.value.first]
    isAligning = false
    if (element) align(element, row)
    scroller()?.style.removeProperty('overflow-anchor')
    reportMove()
    requestAnimationFrame(() => target.value === jump && (target.value = undefined))
  }

  return { rendered, goTo }
}
