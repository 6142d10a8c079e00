import { quotedIfOdd } from '../../syntax/name-pattern'
import { storedTables, recordOfLost, type LostName } from '../../checks/lost-names'
import { foldName } from '../../common/names'
import type { Member, Rules } from '../../rules/model'
import { type BookText, rulesTokens, unquoted } from '../edits/book-text'
import { type RenameChange, renameChange } from './rename'

interface Renaming {
  from: string
  to: string
  /** True when only one table's column or one action's value is renamed. */
  isLocal: boolean
  member?: Member
  /** Set when the new name has been typed already. */
  lost?: LostName
}

/** The `renamed` lines that let characters saved under the old name open whole. */
export function renameRecords(
  rules: Rules,
  manuscript: BookText,
  renaming: Renaming,
): RenameChange[] {
  const { from, to } = renaming
  if (foldName(from) === foldName(to)) return []
  const lines = manuscript.files.flatMap(({ path }) => manuscript.linesOf(path))
  const records = lines.filter(({ isRules, text }) => isRules && /^renamed\b/.test(text))
  // A name that comes back must no longer be retired.
  const revived = records.filter(
    (line) =>
      foldName(
        rulesTokens(line)
          .filter(({ kind }) => kind === 'text')
          .map(unquoted)[0] ?? '',
      ) === foldName(to),
  )
  const removals = revived.map((line) => renameChange('record', line, 0, line.text.length + 1, ''))

  const text = recordsFor(rules, renaming).join('\n')
  const last = records.at(-1)
  const end = manuscript.linesOf(homeOf(rules, manuscript)).at(-1)
  if (text === '' || !end) return removals
  if (last) {
    const after = last.text.length + 1
    return [...removals, renameChange('record', last, after, after, `${text}\n`)]
  }
  const block = `${end.text === '' ? '' : '\n'}\n\`\`\`rules\n${text}\n\`\`\`\n`
  return [renameChange('record', end, end.text.length, end.text.length, block)]
}

function recordsFor(rules: Rules, { from, to, isLocal, member, lost }: Renaming): string[] {
  if (lost) return [recordOfLost(rules, lost, to)]
  const folded = foldName(from)
  const now = quotedIfOdd(to)
  const spelled = (name: string): string => (foldName(name) === folded ? now : quotedIfOdd(name))
  if (isLocal) {
    if (!member) return []
    // Dots are stored under a budget's bare name.
    const holder = member.kind === 'budget' ? '' : `${spelled(member.scope.name)}.`
    return [`renamed ${holder}"${from}" to ${now}`]
  }
  const isDeclared = rules.members.some(
    (each) => each.folded === folded || each.scope.folded === folded,
  )
  return [
    ...(isDeclared ? [`renamed "${from}" to ${now}`] : []),
    ...storedTables(rules).flatMap((table) =>
      table.rows.some((row) => row.folded === folded)
        ? `renamed ${spelled(table.name)}["${from}"] to ${now}`
        : [],
    ),
  ]
}

/** The last of the book's own files that has rules, or else its last file. */
function homeOf({ book }: Rules, { files }: BookText): string {
  const isOwn = ({ file }: { file: string }): boolean => files.some(({ path }) => path === file)
  return (book.rulesBlocks.findLast(isOwn) ?? book.sections.findLast(isOwn))?.file ?? ''
}
