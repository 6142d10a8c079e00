import type { Element, ElementContent, Properties, Root } from 'hast'
import { toHtml } from 'hast-util-to-html'
import { element, isElement, tagged, textNode } from '../../book/section/tree'
import type { Passage } from '../../reference/model'
import { blocksOf } from '../../reference/passages'
import type { RollPlan } from '../../reference/rollable/table-roll'
import { missingImage } from '../edition/resolve-nodes'
import { blockIds, type SiteLocation } from './addresses'
import { markSentences } from './phone-tables'

/** What a link leads to. `line` counts from the top of the section's file. */
export interface LinkedPlace {
  sectionId: string
  line?: number
}

/** What a table's button carries, as JSON. */
export interface TableDice {
  /** Its lines count from each table's first outcome, so that an edit above changes no page. */
  plan: RollPlan
  /** For a list, the id of the item on each outcome's `line`. */
  itemIds?: Record<number, string | undefined>
}

/** All that a section's HTML needs to know of the rest of the book. */
export type BlockLookups = {
  addressOf: (target: LinkedPlace) => string
  pictureAt: (path: string) => string | undefined
  ownDice: (block: { offset: number; isList: boolean }) => TableDice | undefined
  embeddedDice: (tableIndex: number) => TableDice | undefined
}

/** Properties that a site must not have. `dataWas` is a base book's old text, which may be secret. */
const SOURCE_ONLY = /^data(?:Line|TableIndex|TargetLine|File|BookPath|Value|Was|Wiki|Pipe)$/

export function blocksHtml(
  { content, location, passages }: { content: Root; location: SiteLocation; passages: Passage[] },
  { addressOf, pictureAt, ownDice, embeddedDice }: BlockLookups,
): string {
  const unplacedIds = blockIds(location, passages)
  const rolledLines = new Set<number>()

  function convertAll(nodes: ElementContent[]): ElementContent[] {
    const converted: ElementContent[] = []
    for (const node of nodes) {
      const dice = isElement(node) && diceOf(node)
      if (dice) converted.push(rollButton(dice))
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
      const line = dataTargetLine as number | undefined
      properties.href = addressOf({ sectionId: href.slice(1), line })
    }
    if (dataBookPath) {
      const src = pictureAt(String(dataBookPath))
      if (!src) return missingImage(String(alt ?? ''))
      Object.assign(properties, { src, alt: alt ?? '' })
    }
    const converted = element(node.tagName, properties, children)
    if (node.tagName === 'table') markSentences(converted)
    return converted
  }

  function diceOf(block: Element): TableDice | undefined {
    const { dataLine: offset, dataTableIndex } = block.properties
    if (dataTableIndex !== undefined) return embeddedDice(Number(dataTableIndex))
    if (!tagged(block, 'table', 'ol', 'ul') || typeof offset !== 'number') return undefined
    if (rolledLines.has(offset)) return undefined
    rolledLines.add(offset)
    return ownDice({ offset, isList: block.tagName !== 'table' })
  }

  return toHtml(convertAll(blocksOf(content)))
}

function rollButton(data: TableDice): Element {
  const dice = data.plan[0]?.dice ?? ''
  const properties = { type: 'button', className: ['dice', 'table-dice'], dataDice: dice }
  const label = textNode(`Roll ${dice.replace(/^1d/, 'd')}`)
  return element('button', { ...properties, dataTable: JSON.stringify(data) }, [label])
}

function withoutSource(properties: Properties): Properties {
  const kept: Properties = {}
  for (const name in properties) if (!SOURCE_ONLY.test(name)) kept[name] = properties[name]
  return kept
}
