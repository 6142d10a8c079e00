import type { Element, ElementContent } from 'hast'
import { parseInlineValue } from '../book/inline-value'
import type { Section, Table } from '../book/model'
import { eachElement, isElement, plainText, rawText, textNode } from '../book/section/tree'
import { positionOf } from '../common/diagnostic'
import { foldName } from '../common/names'
import type { ChangeLog } from './change-log'
import {
  blocksOf,
  elementAt,
  holds,
  moveBlocks,
  node,
  valueNode,
  withBlocks,
} from '../book/content'

const FIELD_ROLES = new Set(['fields', 'line', 'scores', 'pairs'])

/**
 * One section from two with the same heading. Prose replaces prose, while the base's tables, rules
 * and named values stay. Tables, rules and callouts with no prose are added to the base's text.
 */
export function laySection(base: Section, over: Section, tables: Table[], log: ChangeLog): Section {
  const isOwnData = dataTest(over, tables)
  const blocks = blocksOf(over)
  if (blocks.every((block) => isOwnData(block) || 'dataCallout' in propertiesOf(block))) {
    const added = moveBlocks(blocks, over, base).map((block) =>
      isElement(block)
        ? { ...block, properties: { ...block.properties, dataChange: 'added' } }
        : block,
    )
    return withBlocks(base, [...blocksOf(base), ...added])
  }

  const isTableOrRule = dataTest(base, tables)
  // An entry's row keeps its fields until new ones are given, so the page must go on showing them.
  const keepsFields = isEntry(base, tables) && !blocks.some(holdsFields)
  const isData = (block: ElementContent): boolean =>
    isTableOrRule(block) || (keepsFields && holdsFields(block))
  const prose = blocksOf(base).filter((block) => !isData(block))
  const now = plainText(blocks.filter((block) => !isOwnData(block)))
  const { id: sectionId, title: name } = over
  const change = { name, was: plainText(prose), now, sectionId, ...positionOf(over) }
  log.record(`section ${sectionId}`, { subject: 'section', kind: 'changed', ...change })
  const kept = [
    ...valuesLeftIn(prose, blocks),
    ...moveBlocks(blocksOf(base).filter(isData), base, over),
  ]
  const was = withBlocks(over, moveBlocks(prose, base, over)).content
  return { ...withBlocks(over, [...blocks, ...kept]), change: { kind: 'changed', was } }
}

/** Tells the blocks that hold a section's tables and rules from its prose. */
export function dataTest(section: Section, tables: Table[]): (block: ElementContent) => boolean {
  // An entry's fields are its prose.
  const own = tables.filter(
    ({ sectionId, kind }) => sectionId === section.id && kind !== 'catalogue',
  )
  const elements = new Set(
    own.flatMap((table) => [
      elementAt(section, table, 'table', 'ol', 'ul', 'dl'),
      ...table.rows.map(([first]) => first && elementAt(section, first, 'p', 'li')),
    ]),
  )
  const isData = (element: Element): boolean =>
    elements.has(element) ||
    ['language-rules', 'caption'].includes(String(element.properties.className))
  return (block) => holds(block, isData)
}

function isEntry({ id }: Section, tables: Table[]): boolean {
  return tables.some(
    ({ kind, rows }) =>
      kind === 'catalogue' && rows.some(([name]) => name?.entry?.sectionId === id),
  )
}

function holdsFields(block: ElementContent): boolean {
  return holds(block, ({ properties: { dataStats } }) => FIELD_ROLES.has(String(dataStats)))
}

/** A list of the values that the replaced prose defined and the new prose does not. */
function valuesLeftIn(replaced: ElementContent[], blocks: ElementContent[]): Element[] {
  const restated = definitionsIn(blocks)
  const items = [...definitionsIn(replaced)]
    .filter(([key]) => !restated.has(key))
    .map(([, value]) => node('li', {}, [textNode(`${value.name}: `), valueNode(value)]))
  if (items.length === 0) return []
  const title = node('p', { className: ['caption'] }, [textNode('Still in force')])
  return [title, node('ul', {}, items)]
}

function definitionsIn(blocks: ElementContent[]): Map<string, { name?: string; formula: string }> {
  const found = new Map<string, { name?: string; formula: string }>()
  eachElement(blocks, ({ properties, children }) => {
    const value = 'dataValue' in properties ? parseInlineValue(rawText(children)) : undefined
    if (value?.name) found.set(foldName(value.name), value)
  })
  return found
}

function propertiesOf(block: ElementContent): Element['properties'] {
  return isElement(block) ? block.properties : {}
}
