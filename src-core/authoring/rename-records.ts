import { foldName } from '../names'
import { scopeOf } from '../rules/check/node'
import type { Member, Rules } from '../rules/model'
import { asRulesName } from '../rules/syntax/name-pattern'
import type { DataTable } from '../rules/tables/data-table'
import { type Line, type Manuscript, rulesTokens, unquoted } from './manuscript'
import type { RenameChange } from './rename'

interface Renaming {
  from: string
  to: string
  /** True when only one table's column or one action's value is renamed. */
  isLocal: boolean
  member?: Member
}

/** The `renamed` lines that let characters saved under the old name open whole. */
export function renameRecords(
  rules: Rules,
  manuscript: Manuscript,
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
  const edit = (line: Line, start: number, end: number, insert: string): RenameChange => ({
    file: line.file,
    from: start,
    to: end,
    insert,
    line,
    reason: 'record',
  })
  const removals = revived.map((line) =>
    edit(line, line.from, line.from + line.text.length + 1, ''),
  )

  const text = recordsFor(rules, renaming).join('\n')
  const last = records.at(-1)
  const end = manuscript.linesOf(homeOf(rules, manuscript)).at(-1)
  if (text === '' || !end) return removals
  if (last) {
    const after = last.from + last.text.length + 1
    return [...removals, edit(last, after, after, `${text}\n`)]
  }
  const close = end.from + end.text.length
  return [edit(end, close, close, `${end.text === '' ? '' : '\n'}\n\`\`\`rules\n${text}\n\`\`\`\n`)]
}

function recordsFor(rules: Rules, { from, to, isLocal, member }: Renaming): string[] {
  const folded = foldName(from)
  const now = asRulesName(to) ?? `"${to}"`
  const spelled = (name: string): string =>
    foldName(name) === folded ? now : (asRulesName(name) ?? name)
  if (isLocal) {
    if (!member) return []
    // Dots are stored under a budget's bare name.
    const holder = member.kind === 'budget' ? '' : `${spelled(member.scope.name)}.`
    return [`renamed ${holder}"${from}" to ${now}`]
  }
  const stored = new Set<DataTable | undefined>(
    rules.members.flatMap((each) => [
      each.scope.table,
      each.kind === 'choice' && typeof each.input !== 'string'
        ? scopeOf(each.input.type)?.table
        : undefined,
    ]),
  )
  const isDeclared = rules.members.some(
    (each) => each.folded === folded || each.scope.folded === folded,
  )
  return [
    ...(isDeclared ? [`renamed "${from}" to ${now}`] : []),
    ...[...stored].flatMap((table) =>
      table?.rows.some((row) => row.folded === folded)
        ? `renamed ${spelled(table.name)}["${from}"] to ${now}`
        : [],
    ),
  ]
}

/** The last of the book's own files that has rules, or else its last file. */
function homeOf({ book }: Rules, { files }: Manuscript): string {
  const isOwn = ({ file }: { file: string }): boolean => files.some(({ path }) => path === file)
  return (book.rulesBlocks.findLast(isOwn) ?? book.sections.findLast(isOwn))?.file ?? ''
}
