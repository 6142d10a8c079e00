import { sectionsById, trailOf } from '../../book/lineage'
import type { Section } from '../../book/model'
import { headingSlug } from './anchors'
import { markup, type Markup } from './markup'
import type { Site } from './site'
import type { SitePage } from './site-map'

/** What keeps the older addresses on a page working. */
export interface OlderAnchors {
  /** Marks a section with its bare heading too, if it is the page's first of that name. */
  aliasOf(section: Section): Markup | undefined
  /** For sections that may once have been on the page. Each shows only when it is the target. */
  movedLinks: Markup[]
}

export function olderAnchors({ map }: Site, { sections, formerSections }: SitePage): OlderAnchors {
  const taken = new Set(sections.map(({ id }) => map.locationOf(id).anchor))
  const isFree = (anchor: string): boolean => !taken.has(anchor) && Boolean(taken.add(anchor))
  const movedLinks = formerSections.flatMap(({ id, title }) => {
    const { page, anchor } = map.locationOf(id)
    return isFree(anchor)
      ? markup`<a class="moved" id="${anchor}" href="${page}#${anchor}">${title}</a>`
      : []
  })
  const aliases = new Map<Section, Markup>()
  for (const section of sections) {
    const slug = headingSlug(section.title)
    if (isFree(slug)) aliases.set(section, markup`<span id="${slug}"></span>`)
  }
  return { aliasOf: (section) => aliases.get(section), movedLinks }
}

/** A reader may have come for another page of the same name, which once had this address. */
export function namesakeLinks({ edition: { book }, map }: Site, page: SitePage): Markup | false {
  const links = page.namesakes.map(({ id, file, parentId = '' }) => {
    const place = sectionsById(book).has(parentId) ? trailOf(book, parentId).join(' › ') : file
    return markup` <a href="${map.addressOf({ sectionId: id })}">${place}</a>`
  })
  return links.length > 0 && markup`<p class="namesakes">This name is also in:${links}</p>`
}

/** Stands at a page's former address. The script keeps the anchor, which a refresh would lose. */
export function forwardingPage({ edition: { book }, map }: Site, { id, title }: Section): string {
  const { page } = map.locationOf(id)
  return markup`
    <!doctype html>
    <html lang="${book.info.language ?? 'en'}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; img-src 'self'">
      <title>${title}</title>
      <link rel="icon" href="assets/icon.svg">
      <link rel="canonical" href="${page}">
      <script src="assets/site.js"></script>
      <noscript><meta http-equiv="refresh" content="0; url=${page}"></noscript>
    </head>
    <body><a href="${page}">${title}</a></body>
    </html>`.html
}
