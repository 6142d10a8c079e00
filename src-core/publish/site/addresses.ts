import type { Passage, SearchData } from '../../reference/model'
import { passageAt } from '../../reference/passages'

/** Where a section is on the site. */
export interface SiteLocation {
  page: string
  anchor: string
  /** The name of each of the section's passages, in their order. */
  passageNames: string[]
}

/** What the site's search loads. `locations` has one entry for each of the sections. */
export interface SiteSearchData extends SearchData {
  locations: SiteLocation[]
}

/** Stands between the headings in an anchor. No slug has it. */
export const HEADING_JOINT = '--'
/** Stands between a section's anchor and the name of one of its passages. No slug has it. */
export const PASSAGE_JOINT = '.'

/** The id of the block that holds each passage, by its lines below the section's heading. */
export function blockIds(
  { anchor, passageNames }: SiteLocation,
  passages: Passage[],
): Map<number, string> {
  const ids = new Map<number, string>()
  passages.forEach(({ offset }, at) => {
    if (offset !== 0 && !ids.has(offset)) ids.set(offset, anchor + PASSAGE_JOINT + passageNames[at])
  })
  return ids
}

/** The link to the passage that holds a line, counted from the section's heading. */
export function addressAt(location: SiteLocation, passages: Passage[], line: number): string {
  const passage = passages.find(({ offset }) => offset === line) ?? passageAt(passages, line)
  const at = line === 0 ? -1 : passages.findIndex(({ offset }) => offset === passage?.offset)
  const name = passages[at]?.offset ? PASSAGE_JOINT + location.passageNames[at] : ''
  return `${location.page}#${location.anchor}${name}`
}
