import type { Root } from 'hast'
import { oncePer } from '../../common/once'
import { eachElement } from '../../book/section/tree'
import type { Edition } from '../edition/edition'
import { compendiumOf } from '../../reference/compendium/compendium'
import { glossaryOf } from '../../reference/glossary'
import { blocksOf } from '../../reference/passages'
import { searchDataOf } from '../../reference/search/search-data'
import { themeOf } from '../theme/theme'
import { themeCss } from '../theme/theme-css'
import type { SiteSearchData } from './addresses'
import { chapterWriter } from './chapter-page'
import { collectionPage } from './compendium-pages'
import { fileStems, GLOSSARY, HOME, INDEX } from './file-names'
import { forwardingPage } from './forwarding'
import { glossaryPage, homePage, indexPage } from './reference-pages'
import type { Site } from './site'
import { SiteMap } from './site-map'

/** The paths of the pictures that an edition shows. */
export function picturesIn({ book }: Edition): Set<string> {
  return new Set(book.sections.flatMap(({ content }) => picturesOf(content)))
}

const picturesOf = oncePer((content: Root) => {
  const paths: string[] = []
  eachElement(blocksOf(content), ({ properties: { dataBookPath } }) => {
    if (dataBookPath) paths.push(String(dataBookPath))
  })
  return paths
})

export interface BuiltSite {
  /** The text of each file that is made from the book, by its path in the site. */
  files: Map<string, string>
  /** Without those that only lead on to another. */
  pages: number
}

export function buildSite(edition: Edition, pictures: Site['pictures']): BuiltSite {
  const map = new SiteMap(edition.book)
  const glossary = glossaryOf(edition.book)
  const compendium = compendiumOf(edition.book)
  const stems = fileStems(new Map(compendium.map(({ key }) => [key, key])))
  const collections = new Map(compendium.map((each) => [`list.${stems.get(each.key)}.html`, each]))
  const hasGlossary = glossary.length > 0
  const site: Site = {
    edition,
    map,
    pictures,
    hasGlossary,
    collections,
    writtenSections: new Map(),
  }
  const chapterPage = chapterWriter(site)

  const files = new Map(map.pages.map((page, at) => [page.file, chapterPage(page, at)]))
  files.set(HOME, homePage(site)).set(INDEX, indexPage(site))
  if (site.hasGlossary) files.set(GLOSSARY, glossaryPage(site, glossary))
  for (const [file, each] of collections) files.set(file, collectionPage(site, each, file))
  const pages = files.size
  for (const [file, top] of map.formerFiles) files.set(file, forwardingPage(site, top))
  files.set('assets/theme.css', themeCss(themeOf(edition.book.info)))
  files.set('assets/search-data.js', searchScript(site))
  return { files, pages }
}

/** A script, because a page that is opened from disk may not fetch. */
function searchScript({ edition: { book }, map }: Site): string {
  const locations = book.sections.map(({ id }) => map.locationOf(id))
  const data: SiteSearchData = { ...searchDataOf(book), locations }
  return `window.searchData=${JSON.stringify(data)}`
}
