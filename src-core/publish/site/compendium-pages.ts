import { sectionsById } from '../../book/lineage'
import { boxOf, entryClasses, entryLooksOf } from '../../reference/compendium/entry-look'
import type { ListedCollection, ListedEntry } from '../../reference/compendium/model'
import { framePage } from './frame'
import { Markup, markup } from './markup'
import { sectionMarkup } from './section-markup'
import type { Site } from './site'

/** A collection's list. Without scripts each name is a link, and with them its entry shows beside it. */
export function collectionPage(site: Site, collection: ListedCollection, file: string): string {
  const { name, entries } = collection
  const others = [...site.collections].map(
    ([page, other]) =>
      markup`<a href="${page}"${page === file && markup` aria-current="page"`}>${other.name} <small>${other.entries.length}</small></a>`,
  )
  const items = entries.map(
    (entry) => markup`
      <li>
        <a href="${site.map.addressOf(entry)}">${entry.name}<b></b><small>${entry.summary}</small></a>
        <template>${entryMarkup(site, entry)}</template>
      </li>`,
  )
  // In a script, only the start of a tag or a comment could end the data.
  const data = new Markup(JSON.stringify(collection).replaceAll('<', '\\u003c'))
  const main = markup`
    <div class="compendium">
      <header>
        <div class="prose"><h1>${name}</h1></div>
        ${others.length > 1 && markup`<nav class="collections" aria-label="Collections">${others}</nav>`}
      </header>
      <ul class="entries" aria-label="${name}">${items}</ul>
      <script type="application/json">${data}</script>
    </div>`
  return framePage(site, { file, title: name, main })
}

function entryMarkup(site: Site, entry: ListedEntry): Markup[] {
  const { book } = site.edition
  const sections = [entry.sectionId, ...entry.partIds].flatMap(
    (id) => sectionsById(book).get(id) ?? [],
  )
  return sections.map((section, at) => {
    const box = boxOf(section, entry)
    if (box >= 0) return sectionMarkup(site, section, new Map(), box)
    const level = at === 0 ? 2 : 3
    return markup`
      <section class="${entryClasses(entryLooksOf(book).get(section.id)).join(' ')}">
        <h${level} class="section-heading">${section.title}</h${level}>
        ${site.writtenSections.get(section) ?? sectionMarkup(site, section, new Map())}
      </section>`
  })
}
