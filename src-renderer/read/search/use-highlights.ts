import { useMutationObserver } from '@vueuse/core'
import { onScopeDispose, watch, type Ref } from 'vue'
import type { PassageTarget } from '../../shell/navigation-store'
import { useFindStore } from './find-store'
import { offsetOf, rangesOf } from './text-ranges'

/**
 * Highlights what find in page seeks, or else the words that a search led to, in whichever parts
 * are rendered in `list`. Gives a function that returns the range of the current occurrence.
 */
export function useHighlights(
  list: Readonly<Ref<HTMLElement | null>>,
  arrival: Ref<PassageTarget | undefined>,
): () => Range | undefined {
  const find = useFindStore()

  function partsOf(sectionId: string | undefined): HTMLElement[] {
    const parts = [...(list.value?.children ?? [])] as HTMLElement[]
    return parts.filter(({ dataset }) => dataset.section === sectionId)
  }

  function currentRange(): Range | undefined {
    if (!find.found) return undefined
    const { sectionId, line, nth } = find.found.occurrence
    const parts = partsOf(sectionId)
    const offset = line === undefined ? undefined : line - Number(parts[0]?.dataset.sectionLine)
    const ranges = parts.flatMap((part) => rangesOf(part, [find.phrase]))
    return ranges.filter((range) => offsetOf(range) === offset)[nth]
  }

  function paint(): void {
    const { sectionId, words = [] } = arrival.value ?? {}
    const roots = find.open && list.value ? [list.value] : partsOf(sectionId)
    const phrases = find.open ? [find.phrase] : words
    const ranges = phrases.length > 0 ? roots.flatMap((root) => rangesOf(root, phrases)) : []
    const current = currentRange()
    CSS.highlights.set('found', new Highlight(...ranges))
    CSS.highlights.set('current', new Highlight(...(current ? [current] : [])))
  }

  useMutationObserver(list, paint, { childList: true, characterData: true, subtree: true })
  watch([() => find.found, () => find.open, arrival], paint, { flush: 'post' })
  onScopeDispose(() => CSS.highlights.clear())

  return currentRange
}
