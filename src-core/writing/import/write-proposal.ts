import type { Heading, PhrasingContent, RootContent } from 'mdast'
import type { Block, Decision, ImportedItem, Proposal } from './model'
import { PAGE_BREAK } from './text/lines'
import { writeMarkdown, writeTable } from './write-markdown'

const WEB_ADDRESS = /(https?:\/\/[\w./?#=&%+~:@-]{0,2000}[\w/])/

/** One line of typed text as a paragraph that shows the same. */
export function writeProse(text: string): string {
  return writeMarkdown([{ type: 'paragraph', children: phrasing(text) }])
}

/** A block's Markdown. `above` is that of the block before, whose list it must not run on from. */
export function writeBlock(block: Block, decision: Decision = {}, above = ''): string {
  const { proposal, unchanged, original } = block
  if (!proposal || decision.rejected) return unchanged
  if (proposal.kind === 'break') return PAGE_BREAK.test(original.trim()) ? original.trim() : '***'
  if (proposal.kind === 'heading') {
    const depth = (decision.level ?? proposal.level) as Heading['depth']
    return writeMarkdown([{ type: 'heading', depth, children: phrasing(proposal.text) }])
  }
  const name = decision.name?.trim() || proposal.name
  const caption = name && writeProse(`Table: ${name}`)
  const body = writeBody(proposal, caption ? '' : above)
  return caption && caption !== above ? `${caption}\n\n${body}` : body
}

function writeBody(proposal: Extract<Proposal, { name?: string }>, above: string): string {
  if (proposal.kind === 'table') return writeTable(proposal.rows.map((row) => row.map(phrasing)))
  const lastItem = above.split('\n').findLast((line) => !line.startsWith(' ')) ?? ''
  const bullet = lastItem.startsWith('- ') ? '*' : '-'
  const stop = /^\d+\. /.test(lastItem) ? ')' : '.'
  return proposal.items
    .map((item) => {
      const marker = item.number === undefined ? bullet : `${item.number}${stop}`
      return `${'  '.repeat(item.depth ?? 0)}${marker} ${writeMarkdown([itemContent(item)])}`
    })
    .join('\n')
}

function itemContent({ term, text }: ImportedItem): RootContent {
  const label: PhrasingContent[] = term ? [{ type: 'strong', children: phrasing(term) }] : []
  return { type: 'paragraph', children: [...label, ...phrasing(term ? `: ${text}` : text)] }
}

function phrasing(text: string): PhrasingContent[] {
  return text
    .replace(/\s+/g, ' ')
    .split(WEB_ADDRESS)
    .map((value, index): PhrasingContent => {
      const words = { type: 'text', value } as const
      return index % 2 ? { type: 'link', url: value, children: [words] } : words
    })
    .filter((node) => node.type !== 'text' || node.value !== '')
}
