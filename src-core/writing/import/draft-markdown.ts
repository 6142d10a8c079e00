import type { Root, RootContent } from 'mdast'
import { visit } from 'unist-util-visit'
import { refuseDeepLines } from '../../book/markdown/nesting'
import { parseMarkdown } from '../../book/markdown/parse-markdown'
import { plainLines } from '../../book/plain-lines'
import { proposeBlocks } from './draft-text'
import type { Block } from './model'
import { RANK } from './text/headings'
import { settleLevels } from './text/levels'

export interface MarkdownDraft {
  title?: string
  blocks: Block[]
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
  return { title: titleOf(tree), blocks, pictures: picturesOf(tree) }
}

/**
 * Markdown that was made from rich text. If its writer set no headings, she typed her structure by
 * hand, so it is proposed as it is for plain text. Throws `NestingError`.
 */
export function draftRichText(markdown: string): MarkdownDraft {
  const tree = parse(markdown)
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
    const text = wordsOf(node)
    if (byHand && isUnmarked(node)) {
      typed.push(text)
      continue
    }
    proposeTyped()
    const unchanged = markdown.slice(node.position?.start.offset, node.position?.end.offset)
    const proposal = { kind: 'heading', text, level: RANK.bold } as const
    if (node.type === 'heading' || isBoldLine(node)) heading = text
    blocks.push({ original: text, unchanged, ...(byHand && isBoldLine(node) && { proposal }) })
  }
  proposeTyped()
  const title = titleOf(tree)
  return { title: settleLevels(blocks, title), blocks, pictures: picturesOf(tree) }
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

function wordsOf(node: RootContent): string {
  if (node.type === 'break') return '\n'
  if (node.type === 'image') return node.alt ?? ''
  if (!('children' in node)) return 'value' in node ? node.value : ''
  const inLines = /^(?:list|listItem|table|blockquote)$/.test(node.type)
  return node.children.map(wordsOf).join(node.type === 'tableRow' ? '\t' : inLines ? '\n' : '')
}
