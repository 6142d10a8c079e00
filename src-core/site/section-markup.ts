import type { Element, ElementContent, Properties } from 'hast'
import { toHtml } from 'hast-util-to-html'
import { groupBy } from '../book/group-by'
import type { Section } from '../book/model'
import { element, isElement, textNode } from '../book/section/tree'
import { missingImage } from '../publish/resolve-nodes'
import { diceTableOf, type DiceTable } from '../reference/dice/dice-table'
import type { ResolvedBook } from '../reference/model'
import { blocksOf } from '../reference/passages'
import { perBook } from '../reference/per-book'
import { blockId } from './addresses'
import { Markup } from './markup'
import type { Site } from './site'

/** The targets of a page's links, by address. */
export type Targets = Map<string, { sectionId: string; line?: number }>

/** What a table's button carries, as JSON. An open end of a range is `null`. */
export interface TableDice extends Pick<DiceTable, 'layout' | 'outcomes'> {
  rowCount: number
  /** An outcome's `line` less this is its block's offset from `anchor`. */
  sectionLine: number
  anchor: string
}

const ROLLED_ON = new Set(['table', 'ol', 'ul'])
const tablesOf = perBook((book: ResolvedBook) => groupBy(book.tables, (table) => table.sectionId))

/** A section's content with the site's addresses and ids. What it links to is added to `targets`. */
export function sectionMarkup(site: Site, section: Section, targets: Targets): Markup {
  const { edition, map, pictures } = site
  const { anchor } = map.spotOf(section.id)
  const named = new Set([0])
  const tables = new Map(
    tablesOf(edition.book)
      .get(section.id)
      ?.map((table) => [table.line - section.line, table]),
  )

  function publish(node: ElementContent): ElementContent[] {
    if (!isElement(node)) return [node]
    const { dataLine, dataBookPath, dataTargetLine, href, alt } = node.properties
    // Children first, so that of the blocks on one line the innermost gets the id.
    const children = node.children.flatMap(publish)
    const properties = withoutSource(node.properties)
    if (typeof dataLine === 'number' && !named.has(dataLine)) {
      named.add(dataLine)
      properties.id = blockId(anchor, dataLine)
    }
    if (typeof href === 'string' && href.startsWith('#')) {
      const target = { sectionId: href.slice(1), line: dataTargetLine as number | undefined }
      properties.href = map.addressOf(target)
      targets.set(properties.href, target)
    }
    if (dataBookPath) {
      const src = pictures.get(String(dataBookPath))
      if (!src) return [missingImage(String(alt ?? ''))]
      Object.assign(properties, { src, alt: alt ?? '' })
    }
    const button = ROLLED_ON.has(node.tagName) ? rollButton(Number(dataLine)) : []
    return [...button, element(node.tagName, properties, children)]
  }

  function rollButton(offset: number): Element[] {
    const table = tables.get(offset)
    const found = table && diceTableOf(edition.book, table)
    tables.delete(offset)
    if (!found) return []
    const { dice, ...reading } = found
    const data: TableDice = {
      ...reading,
      rowCount: table.rows.length,
      sectionLine: section.line,
      anchor,
    }
    const properties = { type: 'button', className: ['dice', 'table-dice'], dataDice: String(dice) }
    const label = textNode(`Roll ${String(dice).replace(/^1d/, 'd')}`)
    return [element('button', { ...properties, dataTable: JSON.stringify(data) }, [label])]
  }

  return new Markup(toHtml(blocksOf(edition.contentOf(section)).flatMap(publish)))
}

/** `dataWas` is the base book's old text, which may have been for the GM. */
const OF_SOURCE = /^data(?:Line|TargetLine|File|BookPath|Value|Was|Wiki|Pipe)$/

function withoutSource(properties: Properties): Properties {
  const kept: Properties = {}
  for (const name in properties) if (!OF_SOURCE.test(name)) kept[name] = properties[name]
  return kept
}
