import { uniqueBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { type Rules, type Member, ratingsOf } from '../../rules/model'
import { type BookLine, rulesTokens, unquoted } from '../edits/book-text'
import { knownNames, wholeWords } from '../../checks/name-mentions'
import type { Character } from '../../engine/character'
import { valueText } from '../../character/explain/trace'
import { Descriptions } from '../../character/fields/descriptions'
import { followRenames } from '../../character/follow-renames'
import { newCharacter } from '../../engine/new-character'
import { cellText } from '../../character/quote'
import type { Position } from '../../common/diagnostic'
import { describeType } from '../../rules/check/node'
import { Evaluation } from '../../engine/evaluation'
import { Unknown } from '../../rules/values/value'
import type { NameTarget, Use } from '../../rules/uses'
import type { RulesToken } from '../../syntax/line-tokens'
import type { SourceFile, Table } from '../../book/model'
import { runExamples } from '../../actions/examples'

export interface Meaning {
  name: string
  /** Such as `A budget` or `A row of "Skills"`. */
  what: string
  description?: string
  /** Its value now, or those of the first few rows. */
  values: string[]
  definition: Position
}

const MOST_VALUES = 6
const KINDS: Record<Member['kind'], string> = {
  let: 'A value',
  choice: 'A question',
  roll: 'A roll',
  budget: 'A budget',
  trait: 'A trait',
  track: 'A track',
  check: 'A check',
  list: 'A list',
}

/** The name at an offset of a line's file, where it is used or declared, and what it stands for. */
export function targetAt(
  rules: Rules,
  line: BookLine,
  offset: number,
): { token: RulesToken; target: NameTarget } | undefined {
  const token = rulesTokens(line).find(
    ({ kind, from, to }) => ['name', 'text'].includes(kind) && from <= offset && offset <= to,
  )
  if (!token) return undefined
  const name = foldName(unquoted(token))
  const isHere = ({ file, line: number }: Position): boolean =>
    file === line.file && number === line.number
  const apart = ({ written }: Use): number =>
    Math.abs(written.at.column - 1 - (token.from - line.from))
  const [use] = rules.uses
    .filter(({ written }) => isHere(written.at) && foldName(written.text) === name)
    .sort((a, b) => apart(a) - apart(b))
  const declared = targetsIn(rules).find(
    (each) => isHere(definitionOf(each)) && foldName(nameOf(each)) === name,
  )
  const isDeclaring = declared && (!use || apart(use) > 2)
  const target = isDeclaring ? declared : use?.target
  return target && { token, target }
}

const withExampleUses = new WeakSet<Rules>()

/** An example's names are resolved only by running it, which this does once. */
export function noteUsesInExamples(rules: Rules, characters: SourceFile[]): void {
  if (!withExampleUses.has(rules)) runExamples(rules, characters)
  withExampleUses.add(rules)
}

export function usesOf({ uses }: Rules, target: NameTarget): Use[] {
  const found = uses.filter((use) => isSameTarget(target, use.target))
  return uniqueBy(found, ({ written: { at } }) => `${at.file}:${at.line}:${at.column}`)
}

/** `character` gives the values that differ from one character to the next. */
export function meaningOf(rules: Rules, target: NameTarget, character?: Character): Meaning {
  const name = nameOf(target)
  const descriptions = Descriptions.of(rules)
  const meaning = (what: string, values: string[] = []): Meaning => ({
    name,
    what,
    description: descriptions.ofName(name),
    values: values.length > MOST_VALUES ? [...values.slice(0, MOST_VALUES), '…'] : values,
    definition: definitionOf(target),
  })
  const evaluation = new Evaluation(
    rules,
    character ? followRenames(rules, character) : newCharacter(rules),
  )
  const valuesOf = (member: Member, row?: number): string[] =>
    evaluation
      .placesOf(member.scope)
      .filter(({ index }) => index === (row ?? index))
      .map((place) => ({ place, value: place.read(member) }))
      .filter(({ value }) => !(value instanceof Unknown))
      .map(
        ({ place, value }) =>
          `${place.parent ? (row === undefined ? place.label : member.name) : name}: ${valueText(place, value)}`,
      )

  switch (target.kind) {
    case 'member': {
      const { member } = target
      const kind =
        member.kind === 'choice' && member.verb === 'ruling' ? 'A ruling' : KINDS[member.kind]
      const what = member.scope.parent ? `${kind} for each of ${member.scope.name}` : kind
      return meaning(what, valuesOf(member))
    }
    case 'table': {
      const labels = target.table.rows.map(({ label }) => label)
      return meaning('A table', labels)
    }
    case 'row': {
      const { table, row } = target
      const cells = row.cells
        .map((cell, index) => `${table.source.columns[index]}: ${cellText(rules, cell)}`)
        .slice(1)
      const [rating] = ratingsOf(rules, table)
      const ratings = rating ? valuesOf(rating, row.index) : []
      return meaning(`A row of ${table.name}`, [...ratings, ...cells])
    }
    case 'column': {
      const { table, column } = target
      const values = table.rows.map(
        ({ key, cells }) => `${key}: ${cells[column] ? cellText(rules, cells[column]) : ''}`,
      )
      return meaning(`A column of ${table.name}`, values)
    }
    case 'dice':
      return meaning('A pool of dice')
    case 'action':
      return meaning('An action')
    case 'variable':
      return meaning(`Known only here, as ${describeType(target.local.type)}`)
  }
}

export function nameOf(target: NameTarget): string {
  if (target.kind === 'column') return target.table.source.columns[target.column] ?? ''
  return target.kind === 'row' ? target.row.key : (subjectOf(target).name ?? '')
}

export function definitionOf(target: NameTarget): Position {
  if (target.kind === 'table' || target.kind === 'column') return target.table.source
  if (target.kind === 'row') return target.row.cells[0] ?? target.table.source
  const subject = subjectOf(target)
  return ('at' in subject && subject.at) || { file: '', line: 1, column: 1 }
}

/** Everything that a line of rules or an inline value declares. */
function targetsIn(rules: Rules): NameTarget[] {
  return [
    ...rules.members
      .filter((member) => member.kind === 'check' || member.scope.member(member.name) === member)
      .map((member): NameTarget => ({ kind: 'member', member })),
    ...rules.pools.map((pool): NameTarget => ({ kind: 'dice', pool })),
    ...rules.procedures.map((procedure): NameTarget => ({ kind: 'action', procedure })),
    ...rules.uses.flatMap(({ target }) => (target.kind === 'variable' ? target : [])),
  ]
}

function subjectOf(target: Exclude<NameTarget, { kind: 'row' }>): { name?: string; at?: Position } {
  switch (target.kind) {
    case 'member':
      return target.member
    case 'dice':
      return target.pool
    case 'action':
      return target.procedure
    case 'variable':
      return target.local
    case 'table':
    case 'column':
      return target.table
  }
}

function isSameTarget(a: NameTarget, b: NameTarget): boolean {
  if (a.kind === 'row' || b.kind === 'row')
    return a.kind === 'row' && b.kind === 'row' && a.row === b.row
  const columnOf = (target: NameTarget): number => (target.kind === 'column' ? target.column : -1)
  return subjectOf(a) === subjectOf(b) && columnOf(a) === columnOf(b)
}

/** The column whose heading stands at an offset. */
export function columnAt(
  { book, tables }: Rules,
  line: BookLine,
  offset: number,
): NameTarget | undefined {
  const isHeader = ({ file, rows }: Table): boolean =>
    file === line.file && rows[0]?.[0]?.line === line.number + 2
  const source = book.tables.find((table) => table.kind === 'pipe' && isHeader(table))
  const cellsBefore = line.text
    .slice(0, offset - line.from)
    .replace(/^\s*\|/, '')
    .split(/(?<!\\)\|/)
  return (
    source && {
      kind: 'column',
      table: tables.read(source),
      column: Math.min(cellsBefore.length, source.columns.length) - 1,
    }
  )
}

/** The longest known name that stands at an offset of a line of prose. */
export function nameAt(rules: Rules, { text, from }: BookLine, offset: number): string | undefined {
  const lower = text.toLowerCase()
  return knownNames(rules)
    .filter((name) => lower.includes(name.toLowerCase()))
    .sort((a, b) => b.length - a.length)
    .find((name) =>
      [...text.matchAll(wholeWords(name, true))].some(
        ({ 0: found, index }) => from + index <= offset && offset <= from + index + found.length,
      ),
    )
}
