import type { Root, RootContent } from 'mdast'
import { visit } from 'unist-util-visit'
import { refuseDeepLines } from '../../book/markdown/nesting'
import { parseMarkdown } from '../../book/markdown/parse-markdown'
import { plainLines } from '../../book/plain-lines'
import { proposeBlocks } from './draft-text'
import type { PageTitles } from './html/page-title'
import type { Block } from './model'
import { RANK } from './text/headings'
import { settleLevels } from './text/levels'
import { wordsOf } from './words-of'

export interface MarkdownDraft {
  title?: string
  blocks: Block[]
  isMarkdown?: boolean
  /** The addresses of its pictures, as written. */
  pictures: string[]
}

const LONGEST_HEADING = 80

/** Markdown as it is, cut at its headings. Throws `NestingError`. */
export function draftMarkdown(typed: string): MarkdownDraft {
  const markdown = plainLines(typed)
  const tree = parse(markdown)
  const starts = tree.children
    .filter(({ type }) => type === 'heading')
    .map(({ position }) => position?.start.offset ?? 0)
    .filter((start) => markdown.startsWith('\n\n', start - 2))
  const blocks = [0, ...starts]
    .map((start, index) => markdown.slice(start, starts[index]).trimEnd())
    .map((text) => ({ original: text, unchanged: text }))
  return { title: titleOf(tree), blocks, isMarkdown: true, pictures: picturesOf(tree) }
}

/**
 * Markdown that was made from rich text. If its writer set no headings, she typed her structure by
 * hand, so it is proposed as it is for plain text. Throws `NestingError`.
 */
export function draftRichText(markdown: string, titles: PageTitles): MarkdownDraft {
  const tree = parse(markdown)
  const sourceOf = ({ position }: RootContent): string =>
    markdown.slice(position?.start.offset, position?.end.offset)
  const takeNotes = createNoteTaker(tree)
  const titleHeading = titles.shown && tree.children.find(({ type }) => type === 'heading')
  const byHand = tree.children.filter(({ type }) => type === 'heading').length < 2
  const blocks: Block[] = []
  const tableNames = new Set<string>()
  let heading = ''
  let typed: string[] = []
  const proposeTyped = (): void => {
    for (const block of proposeBlocks(typed.join('\n\n'), heading, tableNames)) blocks.push(block)
    typed = []
  }
  for (const node of tree.children) {
    if (node.type === 'footnoteDefinition') continue
    const text = wordsOf(node)
    if (byHand && isUnmarked(node)) {
      typed.push(text)
      continue
    }
    proposeTyped()
    const notes = takeNotes(node)
    const proposal = { kind: 'heading', text, level: RANK.bold } as const
    if (node.type === 'heading' || isBoldLine(node)) heading = text
    blocks.push({
      original: [text, ...notes.map(wordsOf)].join('\n'),
      unchanged: sourceOf(node),
      ...(byHand && isBoldLine(node) && notes.length === 0 && { proposal }),
      ...(notes.length > 0 && { notes: notes.map(sourceOf) }),
      ...(node === titleHeading && { isTitle: true }),
    })
  }
  proposeTyped()
  const title = settleLevels(blocks, titles.shown ?? titleOf(tree)) ?? titles.stated
  return { title, blocks, pictures: picturesOf(tree) }
}

/** Gives a function that finds the footnotes which a block cites, and those which they cite. */
function createNoteTaker({ children }: Root): (block: RootContent) => RootContent[] {
  const definitions = children.filter((node) => node.type === 'footnoteDefinition')
  const byLabel = new Map(definitions.map((note) => [note.identifier, note]))
  return (block) => {
    const found = new Set([block])
    // A set's loop also visits what is added on the way.
    for (const citing of found) {
      visit(citing, 'footnoteReference', ({ identifier }) => {
        const note = byLabel.get(identifier)
        if (note) found.add(note)
      })
    }
    return [...found].slice(1)
  }
}

function parse(markdown: string): Root {
  refuseDeepLines(markdown)
  return parseMarkdown(markdown)
}

/** The document's only top heading. */
function titleOf({ children }: Root): string | undefined {
  const [first, second] = children.filter((node) => node.type === 'heading' && node.depth === 1)
  return first && !second ? wordsOf(first) : undefined
}

function picturesOf(tree: Root): string[] {
  const addresses: string[] = []
  visit(tree, 'image', ({ url }) => void addresses.push(url))
  return addresses
}

function isUnmarked(node: RootContent): boolean {
  return (
    node.type === 'paragraph' && node.children.every(({ type }) => /^(?:text|break)$/.test(type))
  )
}

function isBoldLine(node: RootContent): boolean {
  const [only, more] = node.type === 'paragraph' ? node.children : []
  const text = wordsOf(node)
  const short = text.length > 0 && text.length <= LONGEST_HEADING
  return only?.type === 'strong' && !more && short && !/[.!,:]$|\n/.test(text)
}
