import type {
  Image,
  List,
  ListItem,
  Parent,
  PhrasingContent,
  Root,
  RootContent,
  TableRow,
} from 'mdast'
import { gfmAutolinkLiteralToMarkdown } from 'mdast-util-gfm-autolink-literal'
import { gfmFootnoteToMarkdown } from 'mdast-util-gfm-footnote'
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough'
import { gfmTableToMarkdown } from 'mdast-util-gfm-table'
import { gfmTaskListItemToMarkdown } from 'mdast-util-gfm-task-list-item'
import { defaultHandlers, type Handle } from 'mdast-util-to-markdown'
import remarkStringify, { type Options } from 'remark-stringify'
import { unified } from 'unified'

/** What starts another tool's markup in a book, though CommonMark takes it for text. */
const DIALECT_MARKS: Options['unsafe'] = [
  { character: '{' },
  { character: '}', after: '\\}' },
  { character: '%', after: '%' },
  { character: '=', after: '=' },
  { character: '^', after: '(?=[^\\s.,;])' },
  { character: '+', after: '\\+[a-z]' },
  { character: '<', after: '%' },
  { character: '$', after: '(?=\\$|[^$\\n]{0,300}\\\\[a-z]{2})' },
  { character: ':', after: '(?=[a-z][\\w+-]{1,60}:)' },
  { character: ':', after: ':' },
  { character: ':', atBreak: true },
  { character: '\\', after: 'page|column' },
].map((mark) => ({ ...mark, notInConstruct: ['autolink', 'destinationRaw', 'destinationLiteral'] }))

/** A superscript or a subscript. `hName` tells the converter from HTML that it stands among words. */
export interface ShiftedText extends Parent {
  type: 'sup' | 'sub'
  children: PhrasingContent[]
}

declare module 'mdast' {
  interface PhrasingContentMap {
    shiftedText: ShiftedText
  }
  interface RootContentMap {
    shiftedText: ShiftedText
  }
  interface ListItemData {
    /** Its own number, in a list that may skip some. */
    number?: number
  }
  interface ImageData {
    /** Its size and place, as in `width=200 align=left`. */
    attributes?: string
  }
}

const listItem: Handle = (item: ListItem, list, ...rest) => {
  const start = item.data?.number
  const parent = start === undefined ? list : { ...(list as List), start, children: [item] }
  return defaultHandlers.listItem(item, parent, ...rest)
}

const image: Handle = (picture: Image, ...rest) => {
  const { attributes } = picture.data ?? {}
  return defaultHandlers.image(picture, ...rest) + (attributes ? `{${attributes}}` : '')
}

const shiftedText: Handle = (node: ShiftedText, _, state, info) => {
  const words = state.containerPhrasing(node, { ...info, before: '>', after: '<' })
  return `<${node.type}>${words}</${node.type}>`
}

const writer = unified()
  .use(remarkStringify, {
    bullet: '-',
    rule: '-',
    listItemIndent: 'one',
    unsafe: DIALECT_MARKS,
    handlers: { listItem, image, sup: shiftedText, sub: shiftedText },
  })
  .data('toMarkdownExtensions', [
    gfmAutolinkLiteralToMarkdown(),
    gfmFootnoteToMarkdown(),
    gfmStrikethroughToMarkdown(),
    gfmTableToMarkdown(),
    gfmTaskListItemToMarkdown(),
  ])
  .freeze()

/** Markdown with no final line end. Text is escaped, so that a book shows it as it was typed. */
export function writeMarkdown(children: RootContent[]): string {
  const root: Root = { type: 'root', children }
  return writer.stringify(root).trimEnd()
}

/** A pipe table. The first row is its header. */
export function writeTable(rows: PhrasingContent[][][]): string {
  const width = Math.max(...rows.map(({ length }) => length))
  const children = rows.map((cells): TableRow => ({
    type: 'tableRow',
    children: Array.from({ length: width }, (_, column) => ({
      type: 'tableCell',
      children: cells[column] ?? [],
    })),
  }))
  return writeMarkdown([{ type: 'table', children }])
}
