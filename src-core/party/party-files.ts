import * as z from 'zod'
import { withLastSeen } from '../character/facts'
import { characterSchema, formatCharacter, parseCharacter } from '../character/file-format'
import type { PartyFiles, UnreadableMember, PartyMember, Party } from './model'
import type { Rules } from '../rules/model'
import { UserError } from '../common/user-error'
import { logSchema } from './log-schema'
import { PARTY_FILE, type Roster, memberFile, parseRoster } from './roster'
import { formatVersioned, parseVersioned } from './versioned'

const LOG_FILE = 'log.json'
const COPIES_FILE = 'copies.json'

const copiesSchema = z.object({
  members: z.array(z.object({ id: z.string(), copies: z.array(characterSchema) })),
})

/**
 * Throws a `UserError` only if the party's own file is unreadable. A member whose file is damaged
 * is absent; another file that is damaged counts as empty, and is named in `damaged`.
 */
export function parseParty(files: PartyFiles): {
  party: Party
  damaged: { file: string; fault: string }[]
} {
  const damaged: { file: string; fault: string }[] = []
  const textOf = (file: string): string => {
    const found = files[file] ?? { fault: `${file} is missing from the party’s folder.` }
    if (typeof found !== 'string') throw new UserError(found.fault)
    return found
  }
  const optional = <Content>(schema: z.ZodType<Content>, file: string): Content | undefined => {
    try {
      return file in files ? parseVersioned(schema, textOf(file), file) : undefined
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      damaged.push({ file, fault: error.message })
      return undefined
    }
  }
  const { book, members, ...own } = parseRoster(textOf(PARTY_FILE))
  const { entries = [], underWay } = optional(logSchema, LOG_FILE) ?? {}
  const known = optional(copiesSchema, COPIES_FILE)?.members
  const party: Party = { ...own, bookId: book, members: [], absent: [], log: entries, underWay }
  for (const seat of members) {
    const file = memberFile(seat.id)
    const copies = known?.find(({ id }) => id === seat.id)?.copies ?? []
    try {
      party.members.push({ ...seat, copies, character: parseCharacter(textOf(file), file) })
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      party.absent.push({ ...seat, copies, fault: error.message })
    }
  }
  return { party, damaged }
}

/** The files that must change for a folder that holds `saved` to hold `party`. Null retires one. */
export function changedFiles(
  rules: Rules,
  party: Party,
  saved?: Party,
): Record<string, string | null> {
  const files: Record<string, string | null> = {}
  const seated = new Set(everyoneIn(party).map(({ id }) => id))
  for (const { id } of saved ? everyoneIn(saved) : []) {
    if (!seated.has(id)) files[memberFile(id)] = null
  }
  for (const { id, character } of party.members) {
    const before = saved?.members.find((member) => member.id === id)?.character
    if (character !== before)
      files[memberFile(id)] = formatCharacter(withLastSeen(rules, character))
  }
  for (const [file, content] of [
    [PARTY_FILE, rosterOf],
    [COPIES_FILE, copiesContent],
  ] as const) {
    const written = formatVersioned(content(party))
    if (!saved || written !== formatVersioned(content(saved))) files[file] = written
  }
  if (party.log !== saved?.log || party.underWay !== saved.underWay) {
    files[LOG_FILE] = formatVersioned({ entries: party.log, underWay: party.underWay }, 0)
  }
  return files
}

export function everyoneIn({ members, absent }: Party): (PartyMember | UnreadableMember)[] {
  return [...members, ...absent]
}

function rosterOf(party: Party): Roster {
  const { name, bookId: book, rulings, pinned } = party
  const members = everyoneIn(party).map(({ id, extra }) => ({ id, extra }))
  return { name, book, rulings, pinned, members }
}

function copiesContent(party: Party): z.output<typeof copiesSchema> {
  return { members: everyoneIn(party).map(({ id, copies }) => ({ id, copies })) }
}
