import { groupBy } from '../../common/group-by'
import type { Section } from '../../book/model'
import type { ResolvedBook } from '../../reference/model'
import { proseOf } from '../../reference/passages'
import { lineageOf, sectionsById } from '../../book/lineage'
import { addressAt, type SiteLocation } from './addresses'
import { passageNamesOf, sectionAnchors } from './anchors'
import { namePages } from './page-names'

/** A chapter with more letters than this gives each of its sections a page. */
const LONGEST_PAGE = 60_000

export interface SitePage {
  file: string
  top: Section
  /** `top` first. */
  sections: Section[]
  /** The tops of other pages that would have had this one's name. */
  namesakes: Section[]
  /** Sections elsewhere that an earlier state of the book may have had at this address. */
  formerSections: Section[]
}

/** How a book is cut into pages, and where each part of it then is. */
export class SiteMap {
  readonly pages: SitePage[]
  /** Files that only lead on to the page that a section opens. */
  readonly formerFiles: Map<string, Section>
  private readonly children: Map<string | undefined, Section[]>
  private readonly locations = new Map<string, SiteLocation>()

  constructor(private readonly book: ResolvedBook) {
    this.children = groupBy(book.sections, ({ parentId }) => parentId)
    const groups = groupBy(book.sections, this.pageTops())
    const chapterOf = (section: Section): Section =>
      lineageOf(book, section.id).findLast((each) => this.opensFile(each)) ?? section
    const chapters = groupBy(book.sections, chapterOf)
    const anchors = new Map([...chapters.values()].flatMap((held) => [...sectionAnchors(held)]))
    const names = namePages(
      [...groups.keys()],
      (top) => `${top.file} ${anchors.get(chapterOf(top).id)} ${anchors.get(top.id)}`,
    )
    const chaptersOfFile = groupBy([...chapters.keys()], ({ file }) => file)
    this.formerFiles = names.formerFiles
    this.pages = [...groups].map(([top, sections]) => {
      const file = names.files.get(top) ?? ''
      for (const section of sections) {
        const passageNames = passageNamesOf(proseOf(book, section))
        const anchor = anchors.get(section.id) ?? ''
        this.locations.set(section.id, { page: file, anchor, passageNames })
      }
      const namesakes = names.namesakes.get(top) ?? []
      const [firstChapter, ...laterChapters] = chaptersOfFile.get(top.file) ?? []
      const formerSections = [
        ...this.beneath(top),
        ...namesakes.flatMap((other) => groups.get(other) ?? []),
        ...(top === firstChapter ? laterChapters : []),
      ]
      return { file, top, sections, namesakes, formerSections }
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

  /** All that would share a section's page, however long it grew. */
  private beneath(section: Section): Section[] {
    return (this.children.get(section.id) ?? [])
      .filter((child) => !this.opensFile(child))
      .flatMap((child) => [child, ...this.beneath(child)])
  }
}
