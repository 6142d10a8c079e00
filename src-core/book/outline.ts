import { isBookPage } from './book-info'
import { slugOf } from './slug'
import { settingTexts, type Page } from './front-matter'
import { groupBy } from '../common/group-by'
import type { Section } from './model'
import type { PlacedDraft } from './parse-chunk'
import { titleOf, withoutExtension } from './paths'
import { countLineEnds } from './plain-lines'
import type { Chapter } from './reading-order'
import type { SectionDraft } from './section/draft'
import { draftSection } from './section/draft-section'

/** A section in its place in the book, with what was found in its text. */
export interface OutlinedSection {
  section: Section
  draft: SectionDraft
  page: Page
}

export const DEEPEST = 6

/** Gives each section its title, id, lines, depth and parent. */
export function outline(
  chapters: Chapter[],
  bookTitle: string,
  draftsOf: (page: Page) => PlacedDraft[],
): OutlinedSection[] {
  const tops = new Map<Page | undefined, Section | undefined>()
  const uniqueId = createIdClaimer()
  return chapters.flatMap(({ page, parent, title, part }) => {
    const drafts = withoutBareBreaks(draftsOf(page))
    // A page with no text still has a place, since links and other pages may lead to it.
    if (drafts.length === 0 && !isBookPage(page)) {
      drafts.push({ line: 1, draft: draftSection(undefined, [], 1) })
    }
    const standsForBook = isBookPage(page) || chapters.length === 1
    const [pageTitle = standsForBook ? bookTitle : titleOf(page.path)] = settingTexts(page, 'title')
    const placed = placeSections(page, pageTitle, drafts)
    nestSections(placed, tops.get(parent), uniqueId)
    const top = placed[0]?.section
    // Its id is already made, so a link to it outlasts a change to the summary.
    if (top && title) top.title = title
    for (const { section } of placed) if (part && !section.parentId) section.part = part
    tops.set(page, top)
    return placed
  })
}

/** Breaks above a file's first heading make no section. They stand above that heading's. */
function withoutBareBreaks(drafts: PlacedDraft[]): PlacedDraft[] {
  const [first, second, ...rest] = drafts
  if (!first || !second) return drafts
  const { heading, content, diagnostics, breaks } = first.draft
  if (!breaks || heading || content.children.length > 0 || diagnostics.length > 0) return drafts
  const above = breaks.map(({ kind, line }) => ({ kind, line: line + first.line - second.line }))
  const draft = { ...second.draft, breaks: [...above, ...(second.draft.breaks ?? [])] }
  return [{ line: second.line, draft }, ...rest]
}

function placeSections(page: Page, pageTitle: string, drafts: PlacedDraft[]): OutlinedSection[] {
  const lineCount = countLineEnds(page.body) + (page.body.endsWith('\n') ? 0 : 1)
  const aliases = ['aliases', 'alias'].flatMap((name) => settingTexts(page, name))
  return drafts.map(({ line, draft }, index) => {
    const nextLine = drafts[index + 1]?.line ?? lineCount + 1
    const section: Section = {
      id: '',
      title: draft.heading ? draft.heading.title || 'Untitled' : pageTitle,
      depth: draft.heading?.depth ?? 1,
      file: page.path,
      line: line + page.offset,
      column: 1,
      endLine: Math.max(line, nextLine - 1) + page.offset,
      content: draft.content,
    }
    if (!draft.heading) section.isUnheaded = true
    if (draft.heading?.cover) section.cover = draft.heading.cover
    if (draft.breaks) section.breaks = draft.breaks
    if (index === 0 && aliases.length > 0) section.aliases = aliases
    return { section, draft, page }
  })
}

/** A file's highest headings stand at the top of the outline, or just under its parent page. */
function nestSections(
  placed: OutlinedSection[],
  top: Section | undefined,
  uniqueId: (wanted: string) => string,
): void {
  const highest = placed.reduce((depth, { section }) => Math.min(depth, section.depth), DEEPEST)
  const namesakes = groupBy(placed, ({ section }) => slugOf(section.title))
  const open: { section: Section; typedDepth: number }[] = []
  for (const { section, page } of placed) {
    const typedDepth = section.depth
    while ((open.at(-1)?.typedDepth ?? 0) >= typedDepth) open.pop()
    const parent = open.at(-1)?.section
    const name = slugOf(section.title)
    // A repeated title takes its parent's too: a mere count would shift when another is added.
    const repeated = parent && (namesakes.get(name)?.length ?? 0) > 1
    const names = [withoutExtension(page.path), ...(repeated ? [parent.title] : [])].map(slugOf)
    section.id = uniqueId([...names, name || 'section'].join('--'))
    section.depth = Math.min(DEEPEST, typedDepth - highest + 1 + (top?.depth ?? 0))
    if (parent ?? top) section.parentId = (parent ?? top)?.id
    open.push({ section, typedDepth })
  }
}

/** Gives each name as it is the first time, and with a count after that. */
export function createIdClaimer(): (wanted: string) => string {
  const counts = new Map<string, number>()
  return (wanted) => {
    const count = (counts.get(wanted) ?? 0) + 1
    counts.set(wanted, count)
    // No slug has three hyphens in a row, so this cannot be another section's own name.
    return count === 1 ? wanted : `${wanted}---${count}`
  }
}
