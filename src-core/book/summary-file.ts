// Kept apart from `summary.ts`, so that reading a book's files does not load the Markdown parser.
import { stringify } from 'yaml'
import type { BookSource, SourceFile } from './model'
import { pathKey } from './paths'

export const SUMMARY_FILE = 'SUMMARY.md'

/** A line of a summary. `level` counts the entries that it stands under. */
export interface SummaryEntry {
  path: string
  level: number
  title?: string
  part?: string
}

/** A book's files, with the summary that stands for its `mkdocs.yml`. */
export function filesWithSummary({ files, summary }: BookSource): SourceFile[] {
  const isTaken = files.some(({ path }) => pathKey(path) === pathKey(SUMMARY_FILE))
  return summary && !isTaken ? [...files, summary] : files
}

/** The text of a `SUMMARY.md` at the top of the book. */
export function summaryText({
  title,
  entries,
}: {
  title?: string
  entries: SummaryEntry[]
}): string {
  const escaped = (text = ''): string =>
    text
      .replace(/\s+/g, ' ')
      .replace(/[^\p{L}\p{N} ]/gu, (mark) => (/[!-~]/.test(mark) ? `\\${mark}` : mark))
  const lines = entries.map(({ path, level, title: name, part }, index) => {
    const above = entries[index - 1]
    const opening = part === above?.part ? '' : `\n${part ? `# ${escaped(part)}` : '---'}\n\n`
    const address = path.split('/').map(encodeURIComponent).join('/')
    return `${opening}${'  '.repeat(level)}- [${escaped(name)}](<${address}>)\n`
  })
  return `${title ? `---\n${stringify({ title })}---\n` : ''}# Summary\n\n${lines.join('')}`
}
