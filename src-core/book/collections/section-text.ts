import type { Element, ElementContent } from 'hast'
import { blocksOf } from '../content'
import { parseInlineValue } from '../inline-value'
import type { Cell, InlineValue, Section } from '../model'
import { SectionReader } from '../section/draft'
import { eachElement, rawText, tagged } from '../section/tree'

/** A section's prose as a cell. `values` are its inline values. */
export function sectionText(
  section: Pick<Section, 'content' | 'file' | 'line'>,
  values: InlineValue[],
): Cell {
  const prose = blocksOf(section).filter((block) => !tagged(block, 'pre', 'table'))
  return proseCell(prose, section, values)
}

/** Some of a finished section's nodes as a cell, which stands at the section's `line`th line. */
export function proseCell(
  nodes: ElementContent[],
  { file, line }: Pick<Section, 'file' | 'line'>,
  values: InlineValue[],
): Cell {
  const reader = new SectionReader(0, '')
  if (values.length > 0) {
    eachElement(nodes, (node) => {
      const value = valueAt(node, values)
      if (value) reader.valueOf.set(node, value)
    })
  }
  return { ...reader.cell(nodes, { type: 'root' }), file, line, column: 1 }
}

function valueAt(node: Element, values: InlineValue[]): InlineValue | undefined {
  const typed = 'dataValue' in node.properties && parseInlineValue(rawText(node.children))
  return typed
    ? values.find(({ name, formula }) => name === typed.name && formula === typed.formula)
    : undefined
}
