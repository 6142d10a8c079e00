import { characterSchema } from '../character/file-format'
import type { Character } from '../engine/character'
import { randomId } from '../character/random-id'
import type { Rules } from '../rules/model'
import { UserError } from '../common/user-error'
import { changeLines } from './changes-between'
import type { LogEntry, LogLine, Party, Undo } from './model'

const MOST_UNDOS = 200
/** A pause this long ends a run. */
const RUN_PAUSE_MS = 20_000

export interface LogEvent {
  title: string
  /** Without them, the differences in each member are listed. */
  lines?: LogLine[]
  /** Deeds of one run, such as clicks on one track, make one entry. */
  run?: string
}

const runs = new WeakMap<LogEntry, { run: string; from: Party }>()

/** `next`, with an entry in its log that says how it differs from `party` and can undo that. */
export function recordChange(rules: Rules, party: Party, next: Party, deed: LogEvent): Party {
  const time = Date.now()
  const last = party.log.at(-1)
  const open = last && time - last.time < RUN_PAUSE_MS ? runs.get(last) : undefined
  const continues = open !== undefined && open.run === deed.run
  const from = continues ? open.from : party
  const undo = undoOf(from, next)
  const lines = deed.lines ?? linesBetween(rules, from, next)
  const earlier = continues ? party.log.slice(0, -1) : party.log
  const isEmpty = !undo.rulings && undo.added.length + undo.changed.length === 0
  if (isEmpty && !deed.lines) return { ...next, log: earlier }

  const entry = { id: randomId(), time, title: deed.title, lines, undo }
  if (deed.run !== undefined) runs.set(entry, { run: deed.run, from })
  const log: LogEntry[] = [...earlier, entry]
  const expired = log[log.length - 1 - MOST_UNDOS]
  if (expired) log[log.length - 1 - MOST_UNDOS] = { ...expired, undo: undefined }
  return { ...next, log }
}

/** The party as it was before its last entry. */
export function undoLastEntry(party: Party): Party {
  const undo = party.log.at(-1)?.undo
  if (!undo) return party
  const members = party.members.filter(({ id }) => !undo.added.includes(id))
  for (const { id, index, extra, parts, copies } of undo.changed) {
    if (party.absent.some((absentee) => absentee.id === id)) {
      throw new UserError(`That changed ${id}, whose file cannot be read. Mend the file first.`)
    }
    const now = members.find((member) => member.id === id)
    const whole = Object.entries({ ...now?.character, ...parts })
    const { data: character } = characterSchema.safeParse(
      Object.fromEntries(whole.filter(([, part]) => part !== null)),
    )
    // One whose damaged file was taken away is past restoring.
    if (!character) continue
    const member = { id, extra, character, copies: copies ?? now?.copies ?? [] }
    members.splice(now ? members.indexOf(now) : index, now ? 1 : 0, member)
  }
  return { ...party, members, rulings: undo.rulings ?? party.rulings, log: party.log.slice(0, -1) }
}

export function withRevealed(party: Party, id: string, revealed: boolean): Party {
  const log = party.log.map((entry) => (entry.id === id ? { ...entry, revealed } : entry))
  return { ...party, log }
}

export function linesBetween(rules: Rules, from: Party, to: Party): LogLine[] {
  return to.members.flatMap(({ id, character }) => {
    const before = from.members.find((member) => member.id === id)
    return before ? changeLines(rules, id, before.character, character) : []
  })
}

function undoOf(from: Party, to: Party): Undo {
  const changed = from.members.flatMap(({ id, extra, character, copies }, index) => {
    const now = to.members.find((member) => member.id === id)
    const names = Object.keys({ ...character, ...now?.character }) as (keyof Character)[]
    const parts = names
      .filter((name) => !now || !isSameData(character[name], now.character[name]))
      .map((name) => [name, character[name] ?? null] as const)
    const keepsCopies = copies === now?.copies
    if (parts.length === 0 && keepsCopies && extra === now.extra) return []
    return { id, index, extra, parts: Object.fromEntries(parts), ...(!keepsCopies && { copies }) }
  })
  return {
    rulings: isSameData(from.rulings, to.rulings) ? undefined : from.rulings,
    added: to.members.map(({ id }) => id).filter((id) => !from.members.some((m) => m.id === id)),
    changed,
  }
}

function isSameData(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b)
}
