import type { Contents, ContentsItem } from '@core/reference/contents'

export interface OutlineRow {
  item: ContentsItem
  /** How many sections and folders hold it. Skipped heading levels do not count. */
  level: number
  hasChildren: boolean
  unfolded: boolean
}

/** The rows of the contents: every item whose ancestors are all unfolded. */
export function outlineRows(
  contents: Contents,
  isUnfolded: (item: ContentsItem) => boolean,
): OutlineRow[] {
  const rowsUnder = (id: string | undefined, level: number): OutlineRow[] =>
    contents.childrenOf(id).flatMap((item) => {
      const hasChildren = contents.childrenOf(item.id).length > 0
      const unfolded = hasChildren && isUnfolded(item)
      return [
        { item, level, hasChildren, unfolded },
        ...(unfolded ? rowsUnder(item.id, level + 1) : []),
      ]
    })
  return rowsUnder(undefined, 0)
}
