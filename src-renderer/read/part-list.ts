import type { Ref } from 'vue'
import { useLongList } from '../design/use-long-list'
import type { Part } from './parts'

const LINE_HEIGHT = 26

/** A book's text as a long list, for Read, Write's preview and a quoted passage. */
export function usePartList(
  scroller: Readonly<Ref<HTMLElement | null>>,
  list: Readonly<Ref<HTMLElement | null>>,
  parts: () => Part[],
  options: { onMove?(): void; margin?(): number },
): ReturnType<typeof useLongList<Part>> {
  return useLongList({
    scroller: () => scroller.value,
    list: () => list.value,
    rows: parts,
    guessHeight: ({ length }) => length * LINE_HEIGHT,
    keyOf: ({ key }) => key,
    margin: () => 1200,
    ...options,
  })
}
