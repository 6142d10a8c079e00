import { parseInlineValue } from '../book/inline-value'
import type { Book, Cell, InlineValue, RulesBlock } from '../book/model'
import { rawText } from '../book/section/tree'
import { foldName } from '../common/names'
import { oncePer } from '../common/once'
import { parseBlock } from '../syntax/parse-block'
import type { ChangeLog } from './change-log'
import { blocksOf, rewriteNodes, valueNode, withBlocks } from '../book/content'
import { declaredValue } from './statement-keys'
import type { Stack } from './stack'

type Definition = InlineValue & { name: string }

const foldedText = oncePer(({ text }: RulesBlock) => foldName(text))

/** Turns each named value that the layer gives anew, in prose or in rules, into a quote of the new one. */
export function layValues(
  stack: Stack,
  layer: Pick<Book, 'values' | 'rulesBlocks'>,
  log: ChangeLog,
): void {
  const known = new Map(definitions(stack.values).map((value) => [foldName(value.name), value]))
  const replaced = new Map<string, Definition>()
  for (const value of [
    ...definitions(layer.values),
    ...declarations(layer.rulesBlocks, [...known.keys()]),
  ]) {
    const { name, formula: now, file, line, column } = value
    const key = foldName(name)
    const old = known.get(key)
    if (!old && declarations(stack.rulesBlocks, [key]).length > 0) {
      // What replaces a line of rules is listed when the rules are compiled.
      log.claim(`value ${key}`, { ...value, subject: 'value', kind: 'changed', now })
      continue
    }
    if (old) replaced.set(key, old)
    else log.suspect('value', name, known.values(), value)
    const { sectionId } = old ?? value
    const kind = old ? 'changed' : 'added'
    const change = { name, was: old?.formula, now, sectionId, file, line, column }
    log.record(`value ${key}`, { subject: 'value', kind, ...change })
    if (old?.formula === now) replaced.set(key, { ...old, formula: '' })
  }
  if (replaced.size > 0) quoteInstead(stack, replaced)
}

function quoteInstead(stack: Stack, replaced: Map<string, Definition>): void {
  const quoting = ({ name, ...value }: InlineValue): InlineValue =>
    name === undefined
      ? value
      : replaced.has(foldName(name))
        ? { ...value, formula: name }
        : { ...value, name }
  const inCell = (cell: Cell): Cell => ({
    ...cell,
    ...(cell.value && { value: quoting(cell.value) }),
    ...(cell.parts && {
      parts: cell.parts.map((part) => (typeof part === 'string' ? part : quoting(part))),
    }),
  })
  stack.values = stack.values.map(quoting)
  stack.tables = stack.tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) => row.map(inCell)),
  }))
  for (const [id, section] of stack.sections) {
    const blocks = rewriteNodes(blocksOf(section), ({ properties, children }) => {
      const value = 'dataValue' in properties ? parseInlineValue(rawText(children)) : undefined
      const old = value && replaced.get(foldName(value.name ?? value.formula))
      if (!old) return undefined
      const quote = valueNode({ formula: old.name })
      if (old.formula)
        Object.assign(quote.properties, { dataChange: 'changed', dataWas: old.formula })
      return [quote]
    })
    stack.sections.set(id, withBlocks(section, blocks))
  }
}

function definitions(values: InlineValue[]): Definition[] {
  return values.filter((value): value is Definition => value.name !== undefined)
}

/** The lines of rules that give a value to one of these folded names. */
function declarations(blocks: RulesBlock[], names: string[]): Definition[] {
  // Parsing is slow, and the rules compiler will do it again.
  return blocks
    .filter((block) => names.some((name) => foldedText(block).includes(name)))
    .flatMap((block) => parseBlock(block).statements)
    .flatMap((statement) => {
      const value = declaredValue(statement)
      if (!value || !names.includes(foldName(value.name))) return []
      const formula = statement.clauses[value.clause]?.text ?? ''
      return [{ ...statement.at, name: value.name, formula }]
    })
}
