import type { ElementContent } from 'hast'
import type { Section } from '../../book/model'

/** The sections of a file that an edit has touched, and their text as it is now. */
export interface EditedSections {
  /** Indexes into the file's sections; `to` is the first one after. */
  from: number
  to: number
  /** Its first line in the file. */
  line: number
  text: string
  /** How many lines lower the sections after it now stand. */
  shift: number
}

/** `sections` were compiled from the lines `before`. Nothing, if no line differs. */
export function changedStretch(
  sections: Section[],
  before: string[],
  after: string[],
): EditedSections | undefined {
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  if (head === before.length && head === after.length) return undefined
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++

  // A heading that was touched may be one no longer, and its text then joins the section above.
  const from = Math.max(
    0,
    sections.findLastIndex(({ line }) => line <= head),
  )
  const next = sections.findIndex(({ line }, at) => at > from && line > before.length - tail)
  const shift = after.length - before.length
  const line = from === 0 ? 1 : (sections[from]?.line ?? 1)
  const end = next < 0 ? after.length : (sections[next]?.line ?? 0) + shift - 1
  const text = after.slice(line - 1, end).join('\n')
  return { from, to: next < 0 ? sections.length : next, line, text, shift }
}

/**
 * Puts sections that were compiled from a stretch alone into its place, to stand in for `replaced`
 * until the whole book has been compiled.
 */
export function placeDrafts(
  drafts: Section[],
  stretch: EditedSections,
  replaced: Section[],
): Section[] {
  const deeper = (replaced[0]?.depth ?? 1) - (drafts[0]?.depth ?? 1)
  return drafts.map((draft, index) => {
    const id = replaced[index]?.id ?? `draft ${index}`
    const children = withLiveLinks(draft.content.children as ElementContent[], id)
    return {
      ...draft,
      id,
      file: replaced[0]?.file ?? draft.file,
      depth: Math.min(6, Math.max(1, draft.depth + deeper)),
      line: draft.line + stretch.line - 1,
      endLine: draft.endLine + stretch.line - 1,
      content: { type: 'root', children },
    }
  })
}

/** A stretch alone cannot tell whether a link leads elsewhere in the book, so none shows as dead. */
function withLiveLinks(nodes: ElementContent[], sectionId: string): ElementContent[] {
  return nodes.map((node) => {
    if (node.type !== 'element') return node
    const properties = 'dataDead' in node.properties ? { href: `#${sectionId}` } : node.properties
    return { ...node, properties, children: withLiveLinks(node.children, sectionId) }
  })
}
