import { StateField, type EditorState } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import { useBookStore } from '../../book/book-store'
import { filePath } from '../editor/file-path'
import { checked } from './problem-marks'

const HOLDS = Decoration.line({ class: 'cm-example-holds' })

/** A tick beside each example that passes. One that fails is underlined where it does. */
export const exampleTicks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (ticks, { effects, changes, state }) =>
    effects.some((effect) => effect.is(checked)) ? ticksIn(state) : ticks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
})

function ticksIn(state: EditorState): DecorationSet {
  const lines = useBookStore()
    .passing.filter(({ file, line }) => file === state.facet(filePath) && line <= state.doc.lines)
    .map(({ line }) => state.doc.line(line))
    .filter(({ text }) => text.startsWith('example'))
  return Decoration.set(
    lines.map(({ from }) => HOLDS.range(from)),
    true,
  )
}
