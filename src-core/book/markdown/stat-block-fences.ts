import type { BlockContent, Blockquote, Code, Root } from 'mdast'
import { visit } from 'unist-util-visit'
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml'
import { STAT_BLOCK_FENCE } from '../secrets/stat-block-secrets'
import { STAT_BLOCK } from '../section/entry/find-entries'
import { blocksOfFields, textOf, type YamlField } from './yaml-fields'

/** Keys that tell the plugin how to draw a block, and say nothing of the creature. */
const DRAWING_KEYS =
  /^(?:layout|columns|columnWidth|columnHeight|forceColumns|dice|render|bestiary|statblock|modifier|export|token)$/i
const NAME_KEYS = ['name', 'monster', 'creature']

/** Turns each `statblock` fence into a box of fields. One that is no YAML map stays code. */
export function readStatBlockFences(root: Root, source: string): void {
  if (!/statblock/i.test(source)) return
  visit(root, 'code', (code, index, parent) => {
    const box = STAT_BLOCK_FENCE.test(code.lang ?? '') ? boxOf(code) : undefined
    if (box && parent && index !== undefined) parent.children[index] = box
  })
}

/** The fields of a YAML map whose text starts on that line, without those that only draw it. */
export function yamlFieldsIn(yaml: string, firstLine: number): YamlField[] {
  const lineCounter = new LineCounter()
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, uniqueKeys: false })
  if (!isMap(document.contents)) return []
  return document.contents.items.flatMap(({ key, value }) => {
    if (!isScalar(key) || DRAWING_KEYS.test(String(key.value))) return []
    const line = firstLine + lineCounter.linePos(key.range[0]).line - 1
    // Aliases are left unread, since a few lines of them can stand for millions.
    return { key: String(key.value), value: isNode(value) ? value.toJSON() : '', line }
  })
}

function boxOf({ value, position }: Code): Blockquote | undefined {
  const fields = yamlFieldsIn(value, (position?.start.line ?? 0) + 1)
  if (fields.length === 0) return undefined
  const [named] = NAME_KEYS.flatMap((wanted) => fields.filter(({ key }) => key === wanted))
  const children = blocksOfFields(fields.filter((field) => field !== named)) as BlockContent[]
  if (named) {
    const name = textOf(named.value).replace(/^\[\[|\]\]$/g, '')
    children.unshift({
      type: 'heading',
      depth: 6,
      children: [{ type: 'text', value: name }],
      position,
    })
  }
  return { type: 'blockquote', children, position, data: { hProperties: { dataBox: STAT_BLOCK } } }
}
