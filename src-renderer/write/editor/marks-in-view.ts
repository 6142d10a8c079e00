import type { Extension, Range } from '@codemirror/state'
import { Decoration, ViewPlugin, type EditorView } from '@codemirror/view'
import { watch } from 'vue'

/**
 * Decorates the text in view by `marks`, again whenever that text, the selection or anything that
 * `sources` reads has changed.
 */
export function marksInView(
  marks: (view: EditorView) => Range<Decoration>[],
  sources: () => unknown = () => undefined,
): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: Decoration.set(marks(view), true),
      update() {
        this.decorations = Decoration.set(marks(view), true)
      },
      destroy: watch(sources, () => view.dispatch({})),
    }),
    { decorations: (plugin) => plugin.decorations },
  )
}
