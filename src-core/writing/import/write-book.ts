import { stringify } from 'yaml'
import { readPage } from '../../book/front-matter'
import type { SourceFile } from '../../book/model'
import type { Decisions, ImportDraft } from './model'
import { writeBlock } from './write-proposal'

/** The Markdown of each block, with the proposals that were not rejected. */
export function writeBlocks({ blocks }: ImportDraft, decisions: Decisions = {}): string[] {
  let above = ''
  return blocks.map((block, index) => (above = writeBlock(block, decisions[index], above)))
}

/** The pages of a new book. What stands under the title opens it, so the rest are its chapters. */
export function writeBook(draft: ImportDraft, id: string, decisions: Decisions = {}): SourceFile[] {
  const { title } = draft
  const written = writeBlocks(draft, decisions)
  const headings = written.flatMap((text, index) => (/^#{1,6} /.test(text) ? index : []))
  const titled = written.filter((text) => text.startsWith('# ')).length === 1
  // Footnotes and named links reach only within their own file, and so does front matter.
  const whole = written.some((text) => /^\[[^\]\n]+\]: /m.test(text)) || hasHeader(written)
  const cut = titled && !whole && written[headings[0] ?? 0]?.startsWith('# ') ? headings[1] : 0
  const settings = stringify({ id, title }, { lineWidth: 0 })
  const page = (texts: string[]): string => `${texts.join('\n\n')}\n`
  const opening = page([`---\n${settings}---`, ...written.slice(0, cut ?? 0)])
  return [
    { path: 'book.md', text: opening },
    { path: 'text.md', text: page(written.slice(cut ?? 0)) },
  ]
}

function hasHeader(written: string[]): boolean {
  return readPage({ path: '', text: written.join('\n\n') }).offset > 0
}
