import type { Book } from '../../book/model'
import type { Rename } from '../../rules/model'
import { type BookDifference, compareBooks } from './compare-books'
import { type Announcement, withRenamesJoined } from './renamed-differences'

const GROUPS: [string, BookDifference['subject'][]][] = [
  ['Values', ['value']],
  ['Tables', ['table', 'row']],
  ['Rules', ['rule']],
  ['Sections', ['section']],
]
const VERBS = { added: 'Added', changed: 'Changed', removed: 'Removed' }

/**
 * Markdown with one heading and no table or value, so that it adds nothing to the book's rules.
 * `whole` is `after` with its secrets. What has only become a secret is not announced as removed.
 */
export function changesPage(
  before: Book | undefined,
  after: Book,
  whole = after,
  renames: Rename[] = [],
): string {
  const { version } = after.info
  const heading = `# What changed in ${version ? `version ${escaped(version)}` : 'this version'}`
  if (!before) return `${heading}\n\nThis is the first version that was shared.\n`
  const old = before.info.version
  const since =
    old && old !== version ? `version ${escaped(old)}` : 'the version that was shared before'
  const keyOf = ({ subject, name }: BookDifference): string => `${subject} ${name}`
  const secret = new Set(whole === after ? [] : compareBooks(after, whole).map(keyOf))
  const differences = compareBooks(before, after).filter(
    (difference) => difference.kind !== 'removed' || !secret.has(keyOf(difference)),
  )
  const found = withRenamesJoined(differences, renames)
  const groups = GROUPS.flatMap(([title, subjects]) => {
    const lines = found.filter(({ subject }) => subjects.includes(subject)).map(lineFor)
    // In a callout, no list is taken for a table.
    return lines.length > 0
      ? [[`[!note] ${title}`, ...lines].map((line) => `> ${line}`).join('\n')]
      : []
  })
  const opening =
    groups.length > 0
      ? `Compared with ${since}:`
      : `No value, table, rule or wording differs from ${since}.`
  return `${[heading, opening, ...groups].join('\n\n')}\n`
}

function lineFor({ subject, kind, name, was, now }: Announcement): string {
  const named = `**${escaped(name)}**`
  if (kind === 'renamed') return `- Renamed **${escaped(was ?? '')}** to ${named}`
  if (subject === 'section') return `- ${kind === 'changed' ? 'Reworded' : VERBS[kind]} ${named}`
  if (kind === 'changed') return `- Changed ${named} from ${quoted(was)} to ${quoted(now)}`
  return `- ${VERBS[kind]} ${named}${now ? ` as ${quoted(now)}` : ''}`
}

function quoted(text = ''): string {
  return /^-?[\d.]+$/.test(text) ? text : `“${escaped(text.replace(/\n\s*/g, '; '))}”`
}

function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>{}~&#|=%!]/g, '\\$&')
}
