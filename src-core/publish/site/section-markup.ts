import type { Element, ElementContent, Properties } from 'hast'
import { toHtml } from 'hast-util-to-html'
import { groupBy } from '../../common/group-by'
import type { Section } from '../../book/model'
import { element, isElement, tagged, textNode } from '../../book/section/tree'
import { missingImage } from '../edition/resolve-nodes'
import { rollPlanOf } from '../../reference/rollable/roll-plan'
import type { PlannedTable, RollPlan } from '../../reference/rollable/table-roll'
import type { ResolvedBook } from '../../reference/model'
import { blocksOf, proseOf } from '../../reference/passages'
import { blockIds } from './addresses'
import { Markup } from './markup'
import type { Site } from './site'
import { oncePer } from '../../common/once'

/** The targets of a page's links, by address. */
export type PageLinks = Map<string, { sectionId: string; line?: number }>

/** What a table's button carries, as JSON. */
export interface TableDice {
  /** Its lines count from each table's first outcome, so that an edit above changes no page. */
  plan: RollPlan
  /** For a list, the id of the item on each outcome's `line`. */
  itemIds?: Record<number, string | undefined>
}

const tablesOf = oncePer((book: ResolvedBook) => groupBy(book.tables, (table) => table.sectionId))

/** A section's content with the site's addresses and ids. What it links to is added to `targets`. */
export function sectionMarkup(
  site: Site,
  section: Section,
  targets: PageLinks,
  onlyBlock?: number,
): Markup {
  const { edition, map, pictures } = site
  const ids = blockIds(map.locationOf(section.id), proseOf(edition.book, section).passages)
  const unplacedIds = new Map(ids)
  const tables = new Map(
    tablesOf(edition.book)
      .get(section.id)
      ?.map((table) => [table.line - section.line, table]),
  )

  function convertAll(nodes: ElementContent[]): ElementContent[] {
    const converted: ElementContent[] = []
    for (const node of nodes) {
      const button = isElement(node) && rollButton(node)
      if (button) converted.push(button)
      converted.push(isElement(node) ? convert(node) : node)
    }
    return converted
  }

  function convert(node: Element): Element {
    const { dataLine, dataBookPath, dataTargetLine, href, alt } = node.properties
    // Children first, so that of the blocks on one line the innermost gets the id.
    const children = convertAll(node.children)
    const properties = withoutSource(node.properties)
    if (typeof dataLine === 'number' && unplacedIds.has(dataLine)) {
      properties.id = unplacedIds.get(dataLine)
      unplacedIds.delete(dataLine)
    }
    if (typeof href === 'string' && href.startsWith('#')) {
      const target = { sectionId: href.slice(1), line: dataTargetLine as number | undefined }
      properties.href = map.addressOf(target)
      targets.set(properties.href, target)
    }
    if (dataBookPath) {
      const src = pictures.get(String(dataBookPath))
      if (!src) return missingImage(String(alt ?? ''))
      Object.assign(properties, { src, alt: alt ?? '' })
    }
    return element(node.tagName, properties, children)
  }

  function rollButton(block: Element): Element | undefined {
    const { dataLine, dataTableIndex } = block.properties
    const offset = tagged(block, 'table', 'ol', 'ul') ? Number(dataLine) : NaN
    const table = tables.get(offset) ?? edition.book.tables[Number(dataTableIndex)]
    const plan = table && rollPlanOf(edition.book, table)
    tables.delete(offset)
    if (!plan?.[0]) return undefined
    const { dice, outcomes } = plan[0]
    const data: TableDice = { plan: plan.map(withOwnLines) }
    if (tagged(block, 'ol', 'ul')) {
      const top = outcomes[0]?.line ?? 0
      const items = outcomes.map(({ line }) => [line - top, ids.get(line - section.line)])
      data.itemIds = Object.fromEntries(items)
    }
    const properties = { type: 'button', className: ['dice', 'table-dice'], dataDice: dice }
    const label = textNode(`Roll ${dice.replace(/^1d/, 'd')}`)
    return element('button', { ...properties, dataTable: JSON.stringify(data) }, [label])
  }

  const blocks = blocksOf(edition.contentOf(section))
  return new Markup(
    toHtml(convertAll(onlyBlock === undefined ? blocks : blocks.slice(onlyBlock, onlyBlock + 1))),
  )
}

function withOwnLines({ outcomes, ...table }: PlannedTable): PlannedTable {
  const top = outcomes[0]?.line ?? 0
  return { ...table, outcomes: outcomes.map((each) => ({ ...each, line: each.line - top })) }
}

/** Properties that a site must not have. `dataWas` is a base book's old text, which may be secret. */
const SOURCE_ONLY = /^data(?:Line|TableIndex|TargetLine|File|BookPath|Value|Was|Wiki|Pipe)$/

function withoutSource(properties: Properties): Properties {
  const kept: Properties = {}
  for (const name in properties) if (!SOURCE_ONLY.test(name)) kept[name] = properties[name]
  return kept
}
