import type { Section } from '@core/book/model'

export interface OutlineRow {
  section: Section
  /** How many sections hold it. Skipped heading levels do not count. */
  level: number
  hasChildren: boolean
  unfolded: boolean
}

/** The rows of the contents: every section whose ancestors are all unfolded. */
export function outlineRows(
  sections: Section[],
  isUnfolded: (section: Section) => boolean,
): OutlineRow[] {
  const parents = new Set(sections.map(({ parentId }) => parentId))
  const levelWithin = new Map<string | undefined, number>([[undefined, 0]])
  return sections.flatMap((section) => {
    const level = levelWithin.get(section.parentId)
    if (level === undefined) return []
    const hasChildren = parents.has(section.id)
    const unfolded = hasChildren && isUnfolded(section)
    if (unfolded) levelWithin.set(section.id, level + 1)
    return { section, level, hasChildren, unfolded }
  })
}
