import { scopeOffered } from '../rules/formula'
import { quotedIfOdd } from '../syntax/name-pattern'
import { findNamed, foldName } from '../common/names'
import type { Rules } from '../rules/model'
import type { DataTable } from '../rules/tables/data-table'
import type { SourceFile } from '../book/model'
import { deriveSheet } from '../character/derive-sheet'
import { parseCharacter } from '../character/file-format'
import { followRenames } from '../character/follow-renames'
import type { Character } from '../engine/character'
import { slotAt } from '../character/paths'
import type { Problem } from '../character/sheet'
import type { Position } from '../common/diagnostic'
import { baseOf } from '../book/layers'
import { membersOf } from '../rules/member-index'
import { storedAnswer } from '../engine/answers'
import { Evaluation } from '../engine/evaluation'
import { UserError } from '../common/user-error'

/** A name that characters store, and that the book no longer has. */
export interface LostName {
  name: string
  /** The table of a row, or the table or list of a column that the rules add. */
  holder?: string
  isRow: boolean
  /** What it may be called now. */
  candidates: string[]
  at: Position
}

/** The lost names that make the book's example characters illegal, with the files that hold them. */
export function namesLostByExamples(
  rules: Rules,
  files: SourceFile[],
): (LostName & { files: string[] })[] {
  // What a line that cannot be read declares is missing too, and that has its own error.
  if (rules.lost.length > 0) return []
  const found = new Map<string, LostName & { files: string[] }>()
  for (const file of files.filter(({ path }) => !baseOf(rules.book.layers?.bases, path))) {
    const character = characterOf(rules, file)
    for (const lost of character ? namesLostBy(rules, character) : []) {
      const key = foldName(`${lost.holder ?? ''}.${lost.name}`)
      const known = found.get(key) ?? { ...lost, files: [] }
      found.set(key, { ...known, files: [...new Set([...known.files, file.path])] })
    }
  }
  return [...found.values()]
}

/** Rows that characters may store, whose names have been typed over since `before`. */
export function retypedRows(before: Rules, after: Rules): LostName[] {
  return storedTables(after).flatMap((table) => {
    const old = before.tables.named(table.name)
    const fresh = table.rows.filter(({ key }) => old && !old.rowNamed(key))
    const gone = old?.rows.filter(({ key }) => !table.rowNamed(key)) ?? []
    return gone.flatMap(({ key, index }) => {
      const isOnly = gone.length === 1 && fresh.length === 1
      const row = fresh.find((each) => isOnly || each.index === index)
      return row ? { ...lostRow(table, key), candidates: [row.key] } : []
    })
  })
}

/** The one of a lost name's candidates that has been typed since `before`, if that is clear. */
export function retypedAs(lost: LostName, before: Rules, after: Rules): string | undefined {
  if (lost.isRow) {
    const isLost = ({ name, holder }: LostName): boolean =>
      holder === lost.holder && foldName(name) === foldName(lost.name)
    return retypedRows(before, after).find(isLost)?.candidates[0]
  }
  const known = new Set(before.members.flatMap(({ folded, scope }) => [folded, scope.folded]))
  const [fresh, rival] = lost.candidates.filter((name) => !known.has(foldName(name)))
  return rival === undefined ? fresh : undefined
}

function characterOf(rules: Rules, { text, path }: SourceFile): Character | undefined {
  try {
    const character = parseCharacter(text, path)
    return foldName(character.book.id) === foldName(rules.book.info.id) ? character : undefined
  } catch (error) {
    if (error instanceof UserError) return undefined
    throw error
  }
}

function namesLostBy(rules: Rules, stored: Character): LostName[] {
  const evaluation = new Evaluation(rules, followRenames(rules, stored))
  return deriveSheet(rules, stored)
    .problems.filter(({ severity, waiver }) => severity === 'illegal' && waiver === undefined)
    .flatMap((problem) => {
      if (problem.orphan) return lostPath(rules, problem, problem.orphan)
      if (problem.code === 'unpaid') return lostBudgets(evaluation, problem)
      return problem.code === 'unknown-name' ? lostAnswer(evaluation, problem) : []
    })
}

function lostPath(rules: Rules, at: Position, orphan: NonNullable<Problem['orphan']>): LostName {
  const [name = '', parent = '', holder] = orphan.path.split('.').reverse()
  const candidates = orphan.candidates.map(({ path }) => path.slice(path.lastIndexOf('.') + 1))
  const table = findNamed(storedTables(rules), parent)
  if (table) return { ...lostRow(table, name), candidates }
  const heir = rules.members.find((member) => candidates.includes(member.name))
  return { name, holder, isRow: false, candidates, at: heir?.at ?? at }
}

function lostAnswer(evaluation: Evaluation, { path = '' }: Problem): LostName[] {
  const slot = slotAt(evaluation, path, 'choice')
  const table = slot && scopeOffered(slot.member)?.table
  return slot && table ? [lostRow(table, String(storedAnswer(slot.place, slot.member)))] : []
}

function lostBudgets({ rules, stored }: Evaluation, problem: Problem): LostName[] {
  const budgets = [...membersOf(rules, 'budget'), rules.nothing]
  const trait = rules.members.find(({ at }) => at.file === problem.file && at.line === problem.line)
  const payments = trait?.kind === 'trait' ? trait.payments : []
  const candidates = payments.flatMap(({ budget }) => budget.budget?.name ?? [])
  return Object.keys(stored.dots.get(foldName(problem.path ?? '')) ?? {})
    .filter((name) => !budgets.some(({ folded }) => folded === foldName(name)))
    .map((name) => ({ name, isRow: false, candidates, at: payments[0]?.at ?? problem }))
}

function lostRow(table: DataTable, name: string): LostName {
  const candidates = table.rows.map(({ key }) => key)
  return { name, holder: table.name, isRow: true, candidates, at: table.source }
}

/** The tables whose rows characters store by name. */
export function storedTables({ members }: Rules): DataTable[] {
  const tables = members.flatMap((each) => [
    each.scope.table,
    each.kind === 'choice' ? scopeOffered(each)?.table : undefined,
  ])
  return [...new Set(tables)].filter((table) => table !== undefined)
}

/** The line that says that a name which the book has lost is now `to`. */
export function recordOfLost(rules: Rules, { name, holder, isRow }: LostName, to: string): string {
  const tail = `to ${quotedIfOdd(to)}`
  if (holder && isRow) return `renamed ${quotedIfOdd(holder)}["${name}"] ${tail}`
  // Beside a list's columns stand the tables that are extended inside it.
  const isColumn = holder && !storedTables(rules).some((table) => table.name === to)
  return `renamed ${isColumn ? `${quotedIfOdd(holder)}.` : ''}"${name}" ${tail}`
}
