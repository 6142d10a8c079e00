import type { RulesBlock } from '../book/model'
import { type Fault, attempt, refuse } from './mistake'
import type { LostLine, Statement } from './ast'
import { parseStatement } from './parse-statement'
import type { SourceLine } from './source-line'

export interface ParsedBlock {
  statements: Statement[]
  lost: LostLine[]
}

/** A line that starts with one of these words continues the one above. */
export const CONTINUES = /^\s*(and|or|then|else|when|default|saying|hoping|costing|up to)\b/

interface OpenLine {
  indent: number
  text: string
  outcome: Statement | Fault
}

const DEEPEST = 100
const SKIPPED = /^\s*(?:\/\/|$)/

/** Parses each line alone and nests by indentation, so a bad line loses only itself and its children. */
export function parseBlock(block: RulesBlock): ParsedBlock {
  const parsed: ParsedBlock = { statements: [], lost: [] }
  const open: OpenLine[] = []
  for (const line of logicalLines(block)) {
    const indent = depthOf(line.text)
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop()
    const parent = open.at(-1)?.outcome
    const text = line.text.trim()
    const outcome = parent && 'code' in parent ? parent : parseAtDepth(line, open.length)
    if ('code' in outcome) {
      parsed.lost.push({ text, fault: outcome, outermost: open[0]?.text ?? text })
    } else {
      const siblings = parent && 'children' in parent ? parent.children : parsed.statements
      siblings.push(outcome)
    }
    open.push({ indent, text, outcome })
  }
  return parsed
}

/** The lines that start a statement: not blank lines, comments or continuations. */
export function statementLines(lines: string[]): string[] {
  return lines.filter((line) => !SKIPPED.test(line) && !CONTINUES.test(line))
}

/** For the editor: the lines `above` that an unfinished line stands under, innermost first. */
export function enclosingLines(above: string[], line: string): string[] {
  let depth = depthOf(line)
  return statementLines(above)
    .toReversed()
    .filter((other) => {
      const encloses = depthOf(other) < depth
      if (encloses) depth = depthOf(other)
      return encloses
    })
}

function depthOf(line: string): number {
  return line.replaceAll('\t', '    ').search(/\S|$/)
}

function parseAtDepth(line: SourceLine, depth: number): Statement | Fault {
  return attempt<Statement | Fault>(
    () =>
      depth > DEEPEST
        ? refuse('too-large', `Rules may nest ${DEEPEST} deep. Indent this less.`, line.at)
        : parseStatement(line),
    (fault) => fault,
  )
}

function logicalLines({ text, file, line, column, sectionId }: RulesBlock): SourceLine[] {
  const lines: SourceLine[] = []
  let lastIndex = 0
  for (const [index, physical] of text.split(/\r\n|\r|\n/).entries()) {
    if (SKIPPED.test(physical)) continue
    const last = lines.at(-1)
    if (last && CONTINUES.test(physical)) {
      last.text += '\n'.repeat(index - lastIndex) + physical
    } else {
      const at = { file, line: line + index, column, sectionId }
      lines.push({ text: physical, at, margin: column })
    }
    lastIndex = index
  }
  return lines
}
