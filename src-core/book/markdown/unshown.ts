import type { Code, Nodes } from 'mdast'
import { diagnostic, type Diagnostic } from '../../common/diagnostic'

/** Other tools' markup that a book cannot show as they do, with the cause and the remedy. */
const MESSAGES = {
  query:
    'A query is shown as code, because a book runs none. Type its result in its place, or put it in a comment.',
  diagram: 'A diagram or a map is shown as code. Save it as a picture in the book’s folder.',
  control:
    'A plugin’s button, field or tracker is shown as code, because a book runs no plugins. Put it in a comment to hide it.',
  formula: 'A formula in TeX is shown as it is typed. Write it in plain text, or use a picture.',
  template:
    'A template’s command is shown as it is typed, because a book runs none. Type its result in its place.',
  icon: 'An icon from another tool’s font is shown by its name. To show the icon itself, use a small picture.',
  variable:
    'A variable is shown as it is typed, because the file does not define it or it cannot be worked out. Define it as "[name]: value".',
  include:
    'Only a Markdown file, or numbered lines of one, can be included. Move this text to a Markdown file of its own.',
}

export type UnshownKind = keyof typeof MESSAGES

const FENCES: [RegExp, UnshownKind][] = [
  [/^(?:dataview(?:js)?|datacore\w*|query|tasks|base|folder-overview|ccard)$/, 'query'],
  [/^(?:mermaid|plantuml|leaflet|zoommap|chart|text-mapper|timeline|excalidraw|dot)$/, 'diagram'],
  [/^(?:button|meta-bind[\w-]*|encounter(?:-table)?|calendarium|iron-vault[\w-]*)$/, 'control'],
  [/^math$/, 'formula'],
]

export function markedUnshown<Marked extends Nodes>(node: Marked, unshown: UnshownKind): Marked {
  return { ...node, data: { ...node.data, unshown } }
}

/** The warning for a node that cannot be shown. Its line is that of the parsed text. */
export function unshownWarning(node: Nodes): Diagnostic | undefined {
  const kind = node.type === 'code' ? kindOfFence(node) : node.data?.unshown
  if (!kind) return undefined
  const { line = 1, column = 1 } = node.position?.start ?? {}
  return diagnostic('warning', 'unshown-markup', MESSAGES[kind], { file: '', line, column })
}

function kindOfFence({ lang, value }: Code): UnshownKind | undefined {
  // A fence of Markdown shows an include as an example.
  if (lang === 'markdown' || lang === 'md') return undefined
  if (/^\{\{ *#(?:include|rustdoc_include|playground) /m.test(value)) return 'include'
  return lang ? FENCES.find(([names]) => names.test(lang))?.[1] : undefined
}
