import { distance } from 'fastest-levenshtein'
import type { BookInfo } from '../book/model'
import { type Diagnostic, type Position, diagnostic } from '../common/diagnostic'
import { foldName, nearestName, type Candidates } from '../common/names'
import { type Change, baseOf } from '../book/layers'

interface Claim {
  book: BookInfo
  change: Change
}

/** Records what each book of house rules does, and finds where they clash or miss their mark. */
export class ChangeLog {
  readonly changes: Change[] = []
  private readonly faults: Diagnostic[] = []
  private readonly claims = new Map<string, Claim[]>()

  constructor(
    private readonly top: BookInfo,
    private readonly bases: BookInfo[],
  ) {}

  /** `key` is the same for all changes to one thing. Restating a thing settles a clash over it. */
  record(key: string, change: Change): void {
    if (change.kind !== 'changed' || change.was !== change.now) this.changes.push(change)
    this.claim(key, change)
  }

  /** Counts a change towards clashes without listing it. */
  claim(key: string, change: Change): void {
    const book = baseOf(this.bases, change.file) ?? this.top
    const beneath = this.beneath(book)
    const rivals = (this.claims.get(key) ?? []).filter(
      (claim) => claim.book !== book && !beneath.has(claim.book),
    )
    this.claims.set(key, [...rivals, { book, change }])
  }

  warn(code: string, message: string, at: Position): void {
    this.faults.push(diagnostic('warning', code, message, at))
  }

  /** Warns of a new name that looks like a slip for one of the base's. */
  suspect(what: string, name: string, baseNames: Candidates, at: Position): void {
    const nearest = nearestName(name, baseNames)
    if (nearest === undefined || !isSlip(foldName(name), foldName(nearest))) return
    const message = `The base has no ${what} "${name}", so this is added and replaces nothing. Did you mean "${nearest}"? If it is new, give it a name that differs more.`
    this.warn('replaces-nothing', message, at)
  }

  diagnostics(): Diagnostic[] {
    const clashes = [...this.claims.values()].flatMap((claims) => {
      const last = claims.at(-1)
      const rival = claims.find(({ change }) => change.now !== last?.change.now)
      if (!last || !rival) return []
      const { file, line } = rival.change
      const message = `"${last.book.title}" and "${rival.book.title}" (${file}:${line}) change the ${last.change.subject} "${last.change.name}" differently. Settle it by giving your own in "${this.top.title}".`
      return [diagnostic('error', 'house-rules-conflict', message, last.change)]
    })
    return [...this.faults, ...clashes]
  }

  private beneath(book: BookInfo): Set<BookInfo> {
    const found = new Set([book])
    for (const each of found) {
      const ids = (each.extends ?? []).map(foldName)
      for (const base of this.bases) if (ids.includes(foldName(base.id))) found.add(base)
    }
    return found
  }
}

/** Stricter than a suggestion, since a new name is usually meant: "Level 4" is no slip for "Level 3". */
function isSlip(typed: string, known: string): boolean {
  const stem = (name: string): string => name.replace(/\d+| (?:[ivx]+|\S)$/g, '')
  if (typed.length < 5 || typed[0] !== known[0] || stem(typed) === stem(known)) return false
  const sorted = (name: string): string => [...name].sort().join('')
  const allowed = typed.length >= 12 || sorted(typed) === sorted(known) ? 2 : 1
  return distance(typed, known) <= allowed
}
