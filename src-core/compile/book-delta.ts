import type { Book } from '../book/model'
import type { Position } from '../common/diagnostic'
import { isRecord, sameData } from '../common/same-data'

const LISTS = [
  'sections',
  'tables',
  'terms',
  'values',
  'rulesBlocks',
  'links',
  'diagnostics',
] as const
type ListName = (typeof LISTS)[number]

/** A run of the earlier list's records, which now stand `shift` lines lower. */
interface Kept {
  keptFrom: number
  count: number
  shift: number
}

/** A book, told as its difference from an earlier one, so that little crosses between threads. */
export type BookDelta = Omit<Book, ListName> & Record<ListName, (Kept | Position)[]>

export function bookDelta(before: Book | undefined, after: Book): BookDelta {
  if (!before) return after
  const lists = LISTS.map((name) => [name, listDelta(before[name], after[name])])
  return { ...after, ...Object.fromEntries(lists) }
}

/** Records that neither changed nor moved are the very ones of `before`. */
export function applyDelta(before: Book | undefined, delta: BookDelta): Book {
  const restore = (name: ListName): Position[] =>
    delta[name].flatMap((entry) => {
      if (!('keptFrom' in entry)) return entry
      const kept: Position[] =
        before?.[name].slice(entry.keptFrom, entry.keptFrom + entry.count) ?? []
      return kept.map((record) => shifted(record, entry.shift))
    })
  return { ...delta, ...Object.fromEntries(LISTS.map((name) => [name, restore(name)])) } as Book
}

/** An edit leaves a record as far from the list's start as it was, or as far from its end. */
function listDelta(before: Position[], after: Position[]): (Kept | Position)[] {
  const entries: (Kept | Position)[] = []
  after.forEach((record, index) => {
    const keptFrom = [index, index + before.length - after.length].find((at) => {
      const earlier = before[at]
      return earlier && sameData(shifted(earlier, record.line - earlier.line), record)
    })
    if (keptFrom === undefined) return void entries.push(record)
    const shift = record.line - (before[keptFrom]?.line ?? 0)
    const run = entries.at(-1)
    const continues =
      run && 'keptFrom' in run && run.shift === shift && run.keptFrom + run.count === keptFrom
    if (continues) run.count += 1
    else entries.push({ keptFrom, count: 1, shift })
  })
  return entries
}

/** A section's content counts its lines from the heading, so it moves as it is. */
function shifted<Value>(value: Value, lines: number): Value {
  if (lines === 0 || !isRecord(value) || value.type === 'root') return value
  if (Array.isArray(value)) return value.map((item: unknown) => shifted(item, lines)) as Value
  const moved: Record<string, unknown> = { ...value }
  for (const key in moved) {
    const field = moved[key]
    if (isRecord(field)) moved[key] = shifted(field, lines)
    else if (key === 'line' || key === 'endLine') moved[key] = Number(field) + lines
  }
  return moved as Value
}
