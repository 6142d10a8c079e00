import type { Element } from 'hast'
import type { PhrasingContent, RootContent } from 'mdast'
import { parseInlineValue } from '../../book/inline-value'
import type { Cell, InlineValue, Table } from '../../book/model'
import { eachElement, element, rawText, textNode } from '../../book/section/tree'
import { foldName } from '../../common/names'
import { treeToMarkdown } from '../import/html-to-markdown'
import { writeMarkdown, writeTable } from '../import/write-markdown'
import { writeProse } from '../import/write-proposal'
import type { LentSection } from './lent-sections'

type Value = Pick<InlineValue, 'name' | 'formula'>

export interface LendingOptions {
  /** Whether all its prose goes too, as where the borrower has none of her own. */
  whole: boolean
  /** The folded names of the borrower's own values, which stand in for the lender's. */
  ownValues: Set<string>
  /** Whether one of the two books writes a half as 0,5 and the other as 0.5. */
  swapsDecimals: boolean
  /** Whether the lender's rules would take this table for its name. */
  answersToName(table: Table): boolean
}

/** A parcel as Markdown that needs nothing else from its book. */
export function writeLentSection(parcel: LentSection, lending: LendingOptions): string {
  const codeOf = ({ name, formula }: Value): string => {
    if (name === undefined) return `= ${formula}`
    return lending.ownValues.has(foldName(name)) ? `= ${name}` : `${name} = ${formula}`
  }
  const passages = parcel.passages.filter(({ isRuling }) => lending.whole || isRuling)
  const pieces = [
    ...passages.map(({ line, node }) => ({ line, text: writePassage(node, codeOf) })),
    ...parcel.tables.map((table) => ({
      line: table.line,
      text: `${writeProse(`Table: ${captionOf(table, lending)}`)}\n\n${writeRows(table, codeOf, lending)}`,
    })),
    ...parcel.blocks.map(({ line, text }) => ({
      line,
      text: writeMarkdown([{ type: 'code', lang: 'rules', value: text.trimEnd() }]),
    })),
  ]
  const carried = new Set(
    [
      ...passages.flatMap(({ values }) => values),
      ...parcel.tables.flatMap(({ rows }) => rows.flat()).flatMap(partsOf),
    ].flatMap((part) => (typeof part === 'string' ? [] : codeOf(part))),
  )
  const loose = parcel.values.filter((value) => !carried.has(codeOf(value)))
  const figures = loose.flatMap((value, index): PhrasingContent[] => [
    { type: 'text', value: `${index > 0 ? '; ' : ''}${value.name ?? value.formula}: ` },
    { type: 'inlineCode', value: codeOf(value) },
  ])
  const texts = pieces.sort((a, b) => a.line - b.line).map(({ text }) => text)
  return [writeMarkdown([paragraph(figures)]), ...texts].filter(Boolean).join('\n\n')
}

/** Every table gets a caption here, so one that had to give way to a namesake needs a new name. */
function captionOf(table: Table, lending: LendingOptions): string {
  return lending.answersToName(table) ? table.name : `${table.name} (${table.file}, ${table.line})`
}

function partsOf({ text, value, parts }: Cell): (string | InlineValue)[] {
  return value ? [value] : (parts ?? [text])
}

function writeRows(
  { kind, columns, rows }: Table,
  codeOf: (value: Value) => string,
  { swapsDecimals }: LendingOptions,
): string {
  const restyled = (text: string): string =>
    swapsDecimals ? text.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.')) : text
  const cells = rows.map((row) =>
    row.map((cell) =>
      partsOf(cell).map((part): PhrasingContent =>
        typeof part === 'string'
          ? { type: 'text', value: restyled(part) }
          : { type: 'inlineCode', value: codeOf(part) },
      ),
    ),
  )
  if (kind !== 'terms') {
    return writeTable([columns.map((value) => [{ type: 'text', value }]), ...cells])
  }
  const entries = cells.map(([term = [], text = []]) =>
    paragraph([{ type: 'strong', children: term }, { type: 'text', value: ': ' }, ...text]),
  )
  return entries.map((entry) => `- ${writeMarkdown([entry])}`).join('\n')
}

function paragraph(children: PhrasingContent[]): RootContent {
  return { type: 'paragraph', children }
}

/** Links into the other book and its pictures would lead nowhere, so only their words stay. */
function writePassage(passage: Element, codeOf: (value: Value) => string): string {
  const copy = structuredClone(passage)
  eachElement([copy], (node) => {
    const { dataCallout, dataValue, href } = node.properties
    if (node.tagName === 'a' && !/^\w+:/.test(String(href))) node.tagName = 'span'
    const value = dataValue === undefined ? undefined : parseInlineValue(rawText(node.children))
    if (value) node.children = [textNode(codeOf(value))]
    const [title] = node.children
    if (dataCallout === undefined || title?.type !== 'element') return
    node.tagName = 'blockquote'
    const words = 'dataUntitled' in node.properties ? [] : title.children
    node.children[0] = element('p', {}, [textNode(`[!${dataCallout}] `), ...words])
  })
  return treeToMarkdown(element('div', {}, [copy])).replace(/^((?:> )+)\\\[!/gm, '$1[!')
}
