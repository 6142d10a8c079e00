import type { Section } from '../../book/model'
import type { ListedCollection } from '../../reference/compendium/model'
import type { Markup } from './markup'
import type { Edition } from '../edition/edition'
import type { SiteMap } from './site-map'

/** What every page is made from. */
export interface Site {
  edition: Edition
  map: SiteMap
  /** The address of each picture that could be read, by its path in the book. */
  pictures: Map<string, string>
  hasGlossary: boolean
  /** By the file of each one's page. */
  collections: Map<string, ListedCollection>
  /** The content of each entry's section as its chapter has it, for the compendium to show again. */
  writtenSections: Map<Section, Markup>
}
