import type { Section } from '../../book/model'
import { entryClasses, entryLooksOf } from '../../reference/compendium/entry-look'
import { contentsOf } from '../../reference/contents'
import { backlinksOf } from '../../reference/links/backlinks'
import { hoverCardOf } from '../../reference/links/hover-card'
import type { HoverCard } from '../../reference/model'
import { trailOf } from '../../book/lineage'
import { proseOf, shorten } from '../../reference/passages'
import { linkTo } from './contents'
import { HOME } from './file-names'
import { namesakeLinks, olderAnchors } from './forwarding'
import { framePage } from './frame'
import { markup, type Markup } from './markup'
import { sectionMarkup, type PageLinks } from './section-markup'
import type { Site } from './site'
import type { SitePage } from './site-map'

const MOST_BACKLINKS = 60
const LONGEST_DESCRIPTION = 160

/** Gives a function that writes each page of the book's text. They share their hover cards. */
export function chapterWriter(site: Site): (page: SitePage, index: number) => string {
  const { edition, map } = site
  const { book } = edition
  const cards = new Map<string, Markup | undefined>()

  return (page, index) => {
    const { file, top, sections } = page
    const { aliasOf, movedLinks } = olderAnchors(site, page)
    const targets: PageLinks = new Map()
    const ancestors = contentsOf(book).pathTo(top.id).slice(0, -1)
    // What refers to a stat block is listed under the end of its frame.
    const entryOf = (part: Section): Section =>
      sections
        .slice(0, sections.indexOf(part) + 1)
        .findLast(({ id }) => !entryLooksOf(book).get(id)?.isPart) ?? part
    const body = sections.map((section) => {
      const level = Math.min(6, section.depth - top.depth + 1)
      const { anchor } = map.locationOf(section.id)
      const look = entryLooksOf(book).get(section.id)
      const content = sectionMarkup(site, section, targets)
      if (look) site.writtenSections.set(section, content)
      const text = markup`
        <h${level} id="${anchor}" class="section-heading">
          ${aliasOf(section)}<a href="#${anchor}">${section.title}</a>
        </h${level}>
        ${content}`
      return markup`
        ${look ? markup`<section class="${entryClasses(look).join(' ')}">${text}</section>` : text}
        ${(!look || look.isLast) && backlinks(site, look?.isPart ? entryOf(section) : section)}
        ${childPageLinks(site, section, file)}`
    })
    for (const [address, target] of targets) {
      if (!cards.has(address)) cards.set(address, card(address, hoverCardOf(book, target)))
    }
    const [previous, next] = [map.pages[index - 1], map.pages[index + 1]]
    const main = markup`
      <nav class="breadcrumb" aria-label="Place in the book">
        ${ancestors.map((item) => linkTo(site, item))}
      </nav>
      ${namesakeLinks(site, page)}${movedLinks}
      <article class="prose">${body}</article>
      <nav class="pager" aria-label="Previous and next page">
        ${pagerLink('prev', previous?.file ?? HOME, previous?.top.title ?? 'Contents')}
        ${next && pagerLink('next', next.file, next.top.title)}
      </nav>
      ${[...targets.keys()].map((address) => cards.get(address))}`
    const description = shorten(proseOf(book, top).passages[0]?.text ?? '', LONGEST_DESCRIPTION)
    return framePage(site, { file, title: top.title, description, top, main })
  }
}

function pagerLink(way: 'prev' | 'next', file: string, title: string): Markup {
  const label = way === 'prev' ? 'Previous' : 'Next'
  return markup`<a rel="${way}" href="${file}"><span class="eyebrow">${label}</span>${title}</a>`
}

/** The sections under this one that have pages of their own. */
function childPageLinks(site: Site, section: Section, file: string): Markup | false {
  const others = contentsOf(site.edition.book)
    .childrenOf(section.id)
    .filter(({ sectionId }) => site.map.locationOf(sectionId).page !== file)
  const items = others.map((other) => markup`<li>${linkTo(site, other)}</li>`)
  return items.length > 0 && markup`<ul class="child-pages">${items}</ul>`
}

function backlinks({ edition: { book }, map }: Site, { id }: Section): Markup | undefined {
  const all = backlinksOf(book).get(id)
  if (!all) return undefined
  const items = all.slice(0, MOST_BACKLINKS).map((from) => {
    const within = trailOf(book, from.sectionId).at(-2)
    return markup`
      <li><a href="${map.addressOf(from)}">${from.title}</a> <small>${within}</small></li>`
  })
  const more = all.length - items.length
  return markup`
    <details class="backlinks">
      <summary>${all.length} ${all.length === 1 ? 'section refers' : 'sections refer'} here</summary>
      <ul>${items}${more > 0 && markup`<li>and ${more} more</li>`}</ul>
    </details>`
}

function card(address: string, shown: HoverCard | undefined): Markup | undefined {
  if (!shown) return undefined
  const scores = shown.kind === 'row' ? shown.scores : []
  const lines =
    shown.kind === 'row'
      ? shown.fields
      : shown.text.split('\n').map((text) => ({ label: '', text }))
  return markup`
    <template data-card="${address}">
      <p class="eyebrow">${shown.breadcrumb.join(' › ')}</p>
      <p class="name">${shown.title}</p>
      ${scores.length > 0 && markup`<p class="card-scores">${scores.map(({ label, text }) => markup`<span><b>${label}</b> ${text}</span>`)}</p>`}
      ${lines.map(({ label, text }) => markup`<p>${label && markup`<b>${label}</b> `}${text}</p>`)}
    </template>`
}
