import { Decoration } from '@codemirror/view'
import { marksInView } from '../editor/marks-in-view'
import { useReplaceStore } from './replace-store'

const found = Decoration.mark({ class: 'cm-found' })

export const matchMarks = marksInView(
  ({ state, visibleRanges }) => {
    const { pattern } = useReplaceStore()
    if (!pattern) return []
    return visibleRanges.flatMap(({ from, to }) =>
      Array.from(state.sliceDoc(from, to).matchAll(pattern), ({ 0: text, index }) =>
        found.range(from + index, from + index + text.length),
      ),
    )
  },
  () => useReplaceStore().pattern,
)
