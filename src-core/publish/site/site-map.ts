import { slugOf } from '../../book/book-info'
import { groupBy } from '../../common/group-by'
import type { Section } from '../../book/model'
import type { ResolvedBook } from '../../reference/model'
import { proseOf } from '../../reference/passages'
import { sectionsById } from '../../book/lineage'
import { addressAt, type SiteLocation } from './addresses'
import { fileStems } from './file-names'

/** A chapter with more letters than this gives each of its sections a page. */
const LONGEST_PAGE = 60_000

export interface SitePage {
  file: string
  top: Section
  /** `top` first. */
  sections: Section[]
}

/** How a book is cut into pages, and where each part of it then is. */
export class SiteMap {
  readonly pages: SitePage[]
  private readonly locations = new Map<string, SiteLocation>()

  constructor(private readonly book: ResolvedBook) {
    const groups = groupBy(book.sections, this.pageTops())
    const stems = fileStems(this.namesOf([...groups.keys()]))
    this.pages = [...groups].map(([top, sections]) => {
      const file = `${stems.get(top.id)}.html`
      const namesakes = groupBy(sections, ({ title }) => slugOf(title))
      for (const [slug, alike] of namesakes) {
        for (const { id } of alike) {
          this.locations.set(id, { page: file, anchor: slug && alike.length === 1 ? slug : id })
        }
      }
      return { file, top, sections }
    })
  }

  locationOf(sectionId: string): SiteLocation {
    const location = this.locations.get(sectionId)
    if (!location) throw new Error(`The section "${sectionId}" has no page`)
    return location
  }

  /** `line` counts from the top of the section's file. */
  addressOf({ sectionId, line }: { sectionId: string; line?: number }): string {
    const section = sectionsById(this.book).get(sectionId)
    const offset = section && line !== undefined ? line - section.line : 0
    const passages = section && offset !== 0 ? proseOf(this.book, section).passages : []
    return addressAt(this.locationOf(sectionId), passages, offset)
  }

  /** Gives a function from a section to the first section of its page. Call that in reading order. */
  private pageTops(): (section: Section) => Section {
    const lengths = new Map<string | undefined, number>()
    for (const section of this.book.sections.toReversed()) {
      const { id, parentId } = section
      const own = proseOf(this.book, section).passages.reduce((n, { text }) => n + text.length, 0)
      const length = own + (lengths.get(id) ?? 0)
      lengths.set(id, length)
      if (!this.opensFile(section)) lengths.set(parentId, length + (lengths.get(parentId) ?? 0))
    }
    const tops = new Map<string | undefined, Section>()
    return (section) => {
      const isCut = this.opensFile(section) || (lengths.get(section.parentId) ?? 0) > LONGEST_PAGE
      const top = (!isCut && tops.get(section.parentId)) || section
      tops.set(section.id, top)
      return top
    }
  }

  /** What house rules add to a chapter stays in that chapter. */
  private opensFile({ parentId, file, change }: Section): boolean {
    const parent = sectionsById(this.book).get(parentId ?? '')
    return !parent || (parent.file !== file && !change)
  }

  /** A file's first page is named after the file, and so keeps its address when it is retitled. */
  private namesOf(tops: Section[]): Map<string, string> {
    const byFile = groupBy(tops, ({ file }) => file)
    return new Map(
      tops.map((top) => {
        const [file = '', ...titles] = top.id.split('--')
        if (byFile.size === 1) return [top.id, titles.join('-')]
        return [top.id, byFile.get(top.file)?.[0] === top ? file : top.id]
      }),
    )
  }
}
