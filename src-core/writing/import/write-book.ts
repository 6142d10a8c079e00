import { stringify } from 'yaml'
import { slugOf } from '../../book/slug'
import { readPage } from '../../book/front-matter'
import { parseMarkdown } from '../../book/markdown/parse-markdown'
import type { SourceFile } from '../../book/model'
import { relinkChapters } from './chapter-links'
import type { Block, Decisions, ImportDraft } from './model'
import { wordsOf } from './words-of'
import { writeBlock } from './write-proposal'

/** More top headings than this are a list of entries, which is easier to edit in one file. */
const MOST_CHAPTERS = 999
const LONGEST_NAME = 40

/** The Markdown of each block, with the proposals that were not rejected. */
export function writeBlocks({ blocks }: ImportDraft, decisions: Decisions = {}): string[] {
  let above = ''
  return blocks.map((block, index) => (above = writeBlock(block, decisions[index], above)))
}

/** The pages of a new book: `book.md`, with what stands under the title, and then its chapters. */
export function writeBook(draft: ImportDraft, id: string, decisions: Decisions = {}): SourceFile[] {
  const written = writeBlocks(draft, decisions)
  const headings = written.flatMap((text, index) => (depthOf(text) ? index : []))
  const [first = 0, ...later] = headings
  const isOnlyTop = !later.some((index) => depthOf(written[index]) === 1)
  const isTitled = depthOf(written[first]) === 1 && (isOnlyTop || draft.blocks[first]?.isTitle)
  const chapters = draft.isMarkdown ? [] : chapterStarts(written, isTitled ? later : headings)
  const isSplit = chapters.length > 1 && chapters.length <= MOST_CHAPTERS
  const isWhole = !isTitled || (draft.isMarkdown && needsOneFile(written))
  const starts = isSplit ? chapters : [isWhole ? 0 : (later[0] ?? 0)]

  const page = (from: number, to?: number): string =>
    writePage(written.slice(from, to), draft.blocks.slice(from, to))
  const files = [
    { path: 'book.md', text: page(0, starts[0]) },
    ...starts.map((start, index) => ({
      path: isSplit ? chapterPath(page(start, start + 1), index + 1, starts.length) : 'text.md',
      text: page(start, starts[index + 1]),
    })),
  ]
  const [opening, ...rest] = draft.isMarkdown ? files : relinkChapters(files)
  const settings = `---\n${stringify({ id, title: draft.title }, { lineWidth: 0 })}---\n`
  return [{ path: 'book.md', text: `${settings}\n${opening?.text}`.trimEnd() + '\n' }, ...rest]
}

/** A footnote goes at the end of the first section that cites it, in each file that does. */
function writePage(written: string[], blocks: Block[]): string {
  const parts: string[] = []
  const waiting: string[] = []
  const cited = new Set<string>()
  written.forEach((text, index) => {
    if (depthOf(text)) parts.push(...waiting.splice(0))
    parts.push(text)
    for (const note of blocks[index]?.notes ?? []) {
      if (!cited.has(note)) waiting.push(note)
      cited.add(note)
    }
  })
  return `${[...parts, ...waiting].join('\n\n')}\n`
}

/** The level of the heading that a block starts with, or 0. */
function depthOf(text = ''): number {
  return /^#{1,6}(?= )/.exec(text)?.[0].length ?? 0
}

/** The headings that stand under no other. */
function chapterStarts(written: string[], headings: number[]): number[] {
  let top = Infinity
  return headings.filter((index) => {
    const depth = depthOf(written[index])
    top = Math.min(top, depth)
    return depth === top
  })
}

/** Such as `02-the-vault.md`. The number keeps the chapters in order, and their names apart. */
function chapterPath(opening: string, number: number, count: number): string {
  const [heading] = parseMarkdown(opening).children
  const words = [...(heading ? wordsOf(heading) : '').replace(/\s+/g, ' ')]
  const name = slugOf(words.slice(0, LONGEST_NAME).join('')) || 'chapter'
  return `${String(number).padStart(Math.max(2, String(count).length), '0')}-${name}.md`
}

/** Footnotes and named links reach only within their own file, and so does front matter. */
function needsOneFile(written: string[]): boolean {
  const text = written.join('\n\n')
  return /^\[[^\]\n]+\]: /m.test(text) || readPage({ path: '', text }).offset > 0
}
