import type { ElementContent, Root } from 'hast'
import { groupBy } from '../../common/group-by'
import { isElement } from '../../book/section/tree'
import type { Backlink, ResolvedBook } from '../model'
import { blocksOf } from '../passages'
import { trailOf } from '../../book/lineage'
import { linkTerms } from './link-terms'
import { oncePer } from '../../common/once'

interface FoundLink {
  targetId: string
  offset: number
  kind: Backlink['kind']
}

const linksOf = oncePer((content: Root) => linksIn(blocksOf(content), 0).sort(writtenFirst))

/** What refers to each section, by its id: written links first, and each kind in reading order. */
export const backlinksOf = oncePer((book: ResolvedBook): Map<string, Backlink[]> => {
  const backlinks = new Map<string, Backlink[]>()
  for (const section of book.sections) {
    const { id: sectionId, file, title } = section
    const links = linksOf(linkTerms(book, section))
    const breadcrumb = trailOf(book, section.parentId)
    for (const [targetId, [first]] of groupBy(links, (link) => link.targetId)) {
      if (!first || targetId === sectionId) continue
      const line = section.line + first.offset
      const listed = backlinks.get(targetId) ?? []
      listed.push({ sectionId, file, line, title, breadcrumb, kind: first.kind })
      backlinks.set(targetId, listed)
    }
  }
  for (const listed of backlinks.values()) listed.sort(writtenFirst)
  return backlinks
})

function writtenFirst(a: Pick<Backlink, 'kind'>, b: Pick<Backlink, 'kind'>): number {
  return Number(b.kind === 'written') - Number(a.kind === 'written')
}

function linksIn(nodes: ElementContent[], offset: number): FoundLink[] {
  return nodes.filter(isElement).flatMap(({ properties, children }): FoundLink[] => {
    const { href, dataLine = offset } = properties
    if (typeof href !== 'string' || !href.startsWith('#'))
      return linksIn(children, Number(dataLine))
    const kind = 'dataAuto' in properties ? 'automatic' : 'written'
    return [{ targetId: href.slice(1), offset, kind }]
  })
}
