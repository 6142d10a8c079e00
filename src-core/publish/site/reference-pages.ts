import { indexOf } from '../../reference/book-index'
import { contentsOf, type ContentsItem } from '../../reference/contents'
import type { GlossaryEntry, IndexEntry } from '../../reference/model'
import { folderAnchor, linkTo } from './contents'
import { GLOSSARY, HOME, INDEX } from './file-names'
import { framePage } from './frame'
import { markup, type Markup } from './markup'
import type { Site } from './site'

const MOST_PREVIEWED = 12

export function homePage(site: Site): string {
  const { title, version, description, credits } = site.edition.book.info
  const [first] = site.map.pages
  const chapters = contentsOf(site.edition.book)
    .childrenOf()
    .map((item) => chapterItem(site, item))
  const main = markup`
    <header class="title-page prose">
      ${version && markup`<p class="eyebrow">Version ${version}</p>`}
      <h1>${title}</h1>
      ${description && markup`<p class="description">${description}</p>`}
      ${credits && markup`<p class="credits">${credits}</p>`}
      ${first && markup`<a class="start" href="${first.file}">Start reading</a>`}
    </header>
    <ul class="chapters">${chapters}</ul>`
  return framePage(site, { file: HOME, description, main })
}

/** A chapter with its first few sections. A folder has no page of its own, so it lists all its pages. */
function chapterItem(site: Site, item: ContentsItem): Markup {
  const { childrenOf } = contentsOf(site.edition.book)
  const hasFolder = (each: ContentsItem): boolean =>
    each.isFolder || childrenOf(each.id).some(hasFolder)
  const folders = childrenOf(item.id)
    .filter(hasFolder)
    .map((each) => chapterItem(site, each))
  const pages = childrenOf(item.id).filter((each) => !hasFolder(each))
  const links = pages
    .slice(0, item.isFolder ? undefined : MOST_PREVIEWED)
    .map((page) => markup`${linkTo(site, page)} `)
  const more = pages.length - links.length
  const preview = markup`<p>${links}${more > 0 && markup`<span>and ${more} more</span>`}</p>`
  const inner = markup`${preview}${folders.length > 0 && markup`<ul>${folders}</ul>`}`
  if (!item.isFolder) return markup`<li>${linkTo(site, item)}${inner}</li>`
  return markup`
    <li><details><summary>${item.title}</summary><div id="${folderAnchor(item)}">${inner}</div></details></li>`
}

export function indexPage(site: Site): string {
  const { map } = site
  const groups = indexOf(site.edition.book)

  function entry({ name, see, places: [first, ...others], subentries }: IndexEntry): Markup {
    const address = first && map.addressOf(first)
    const lead = see
      ? markup`${name}, <i>see</i> <a href="${address}">${see}</a>`
      : markup`<a class="defining" href="${address}">${name}</a>`
    const also = others.map((at) => markup`, <a href="${map.addressOf(at)}">${at.label}</a>`)
    return markup`
      <li>${lead}${also}${subentries.length > 0 && markup`<ul>${subentries.map(entry)}</ul>`}</li>`
  }

  const main = markup`
    <div class="prose"><h1>Index</h1></div>
    <nav class="letters" aria-label="Letters">
      ${groups.map(({ letter }) => markup`<a href="#${letterAnchor(letter)}">${letter}</a>`)}
    </nav>
    ${groups.map(
      ({ letter, entries }) => markup`
        <section class="letter"><h2 id="${letterAnchor(letter)}">${letter}</h2><ul>${entries.map(entry)}</ul></section>`,
    )}`
  return framePage(site, { file: INDEX, title: 'Index', main })
}

function letterAnchor(letter: string): string {
  return `letter-${letter === '#' ? 'other' : letter}`
}

export function glossaryPage(site: Site, entries: GlossaryEntry[]): string {
  const items = entries.map(
    (entry) => markup`
      <dt>
        <a href="${site.map.addressOf(entry)}">${entry.name}</a>
        ${entry.aliases.length > 0 && markup` <small>also ${entry.aliases.join(', ')}</small>`}
      </dt>
      <dd>${entry.definition}</dd>`,
  )
  const main = markup`<div class="prose"><h1>Glossary</h1><dl class="glossary">${items}</dl></div>`
  return framePage(site, { file: GLOSSARY, title: 'Glossary', main })
}
