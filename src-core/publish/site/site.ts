import type { Edition } from '../edition/edition'
import type { SiteMap } from './site-map'

/** What every page is made from. */
export interface Site {
  edition: Edition
  map: SiteMap
  /** The address of each picture that could be read, by its path in the book. */
  pictures: Map<string, string>
  hasGlossary: boolean
}
