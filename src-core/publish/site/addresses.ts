import type { Passage, SearchData } from '../../reference/model'
import { passageAt } from '../../reference/passages'

/** Where a section is on the site. */
export interface SiteLocation {
  page: string
  anchor: string
}

/** What the site's search loads. `locations` has one entry for each of the sections. */
export interface SiteSearchData extends SearchData {
  locations: SiteLocation[]
}

/** The id of the block that starts so many lines below a section's heading. */
export function blockId(anchor: string, offset: number): string {
  return offset === 0 ? anchor : `${anchor}.${offset}`
}

/** The link to the passage that holds a line, counted from the section's heading. */
export function addressAt(
  { page, anchor }: SiteLocation,
  passages: Passage[],
  line: number,
): string {
  const passage = passages.find(({ offset }) => offset === line) ?? passageAt(passages, line)
  return `${page}#${blockId(anchor, line === 0 ? 0 : (passage?.offset ?? 0))}`
}
