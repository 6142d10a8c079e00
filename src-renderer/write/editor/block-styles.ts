import { syntaxTree } from '@codemirror/language'
import type { Range } from '@codemirror/state'
import { Decoration, type EditorView } from '@codemirror/view'
import { marksInView } from './marks-in-view'

const lineClass = (name: string): Decoration => Decoration.line({ class: name })

const STYLES: Record<string, Decoration> = {
  Table: lineClass('cm-table-line'),
  FencedCode: lineClass('cm-code-line'),
  FrontMatter: lineClass('cm-code-line'),
  HTMLBlock: lineClass('cm-html-line'),
}

/** Sets the lines whose columns matter in a fixed-width face, and leaves prose in a text face. */
export const blockStyles = marksInView(styleLines)

function styleLines({ state, viewport }: EditorView): Range<Decoration>[] {
  const styled: Range<Decoration>[] = []
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      const style = STYLES[name]
      if (!style) return name !== 'Paragraph'
      const first = state.doc.lineAt(Math.max(from, viewport.from)).number
      const last = state.doc.lineAt(Math.min(to, viewport.to)).number
      for (let line = first; line <= last; line++)
        styled.push(style.range(state.doc.line(line).from))
      return false
    },
  })
  return styled
}
