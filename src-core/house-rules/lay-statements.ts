import type { Book } from '../book/model'
import { positionOf, type Diagnostic, type Position, type RulePosition } from '../common/diagnostic'
import { findNamed } from '../common/names'
import type { ParsedValue, Statement } from '../syntax/ast'
import { ChangeLog } from './change-log'
import { type Change, baseOf } from '../book/layers'
import {
  type KeyedStatement,
  declaredValue,
  keyedStatements,
  statementText,
  titleOfLine,
} from './statement-keys'

export interface LaidRules {
  statements: Statement[]
  values: ParsedValue[]
  changes: Change[]
  diagnostics: Diagnostic[]
  /** For each line that replaced another, where that one stood. It keeps that place in the builder. */
  places: Map<RulePosition, RulePosition>
}

/** Lets each book's lines replace those of the books beneath it. It takes over the statements. */
export function layStatements(
  book: Book,
  statements: Statement[],
  values: ParsedValue[],
): LaidRules {
  const laid: LaidRules = { statements, values, changes: [], diagnostics: [], places: new Map() }
  const bases = book.layers?.bases
  if (!bases) return laid
  const log = new ChangeLog(book.info, bases)
  const [lowest = [], ...upper] = [...bases, undefined].map((base) =>
    statements.filter(({ at }) => baseOf(bases, at.file) === base),
  )
  laid.statements = lowest
  for (const [index, layer] of upper.entries()) {
    const known = new Map(keyedStatements(lowest).map((each) => [each.key, each]))
    laid.values = laid.values.map((value) =>
      baseOf(bases, value.file) === bases[index + 1] ? setByProse(value, known, log) : value,
    )
    layLines(keyedStatements(layer), known, laid.places, log)
    lowest.push(...layer)
  }
  return { ...laid, changes: log.changes, diagnostics: log.diagnostics() }
}

function layLines(
  lines: KeyedStatement[],
  known: Map<string, KeyedStatement>,
  places: LaidRules['places'],
  log: ChangeLog,
): void {
  const carried = new Set<Statement[]>()
  const restated = new Set(lines.map(({ key }) => key))
  for (const line of lines) {
    const { key, kin, name, statement, siblings } = line
    const old = known.get(key)
    known.delete(key)
    if (carried.has(siblings)) {
      // It came with its list, so its twin in another block has only to go.
      old?.siblings.splice(old.siblings.indexOf(old.statement), 1)
      carried.add(statement.children)
      continue
    }
    carried.add(statement.children)
    if (statement.verb !== 'example')
      log.record(key, changeOf(line, statement.at, statementText(statement), old))
    if (!old) {
      const kindred = [...known.values()].filter(
        (each) => each.kin === kin && !restated.has(each.key),
      )
      if (statement.verb !== 'example') log.suspect('rule', name, kindred, statement.at)
      continue
    }
    siblings.splice(siblings.indexOf(statement), 1)
    old.siblings[old.siblings.indexOf(old.statement)] = statement
    if (statement.verb !== 'example')
      takePlace(statement, places.get(old.statement.at) ?? old.statement.at, places)
  }
}

function takePlace(statement: Statement, place: RulePosition, places: LaidRules['places']): void {
  statement.at = { ...statement.at, sectionId: place.sectionId }
  places.set(statement.at, place)
  for (const child of statement.children) takePlace(child, place, places)
}

/** A named value in prose gives a base's `let` or `budget` its amount, or a ruling its default. */
function setByProse(
  value: ParsedValue,
  known: Map<string, KeyedStatement>,
  log: ChangeLog,
): ParsedValue {
  const { name, ...quote } = value
  if (name === undefined) return value
  const settable = [...known.values()].filter(
    (each) => each.within.length === 0 && declaredValue(each.statement),
  )
  const old = findNamed(settable, name)
  const clause = old && declaredValue(old.statement)?.clause
  if (!old || !clause) {
    log.suspect('value', name, settable, value)
    return value
  }
  const change = changeOf(old, value, value.formula, old)
  log.record(old.key, { ...change, subject: 'value', was: old.statement.clauses[clause]?.text })
  old.statement.clauses[clause] = value.expression
  return quote
}

function linesOf({ at, text, children }: Statement): Position[] {
  const own = text.split('\n').map((_, index) => ({ ...at, line: at.line + index }))
  return [...own, ...children.flatMap(linesOf)]
}

function changeOf(
  keyed: KeyedStatement,
  at: RulePosition,
  now: string,
  old: KeyedStatement | undefined,
): Change {
  return {
    subject: 'rule',
    kind: old ? 'changed' : 'added',
    name: titleOfLine(keyed),
    was: old && statementText(old.statement),
    replaces: old && linesOf(old.statement),
    now,
    sectionId: (old?.statement.at ?? at).sectionId,
    ...positionOf(at),
  }
}
