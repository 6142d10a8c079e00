import type { Element, ElementContent } from 'hast'
import { groupBy } from '../book/group-by'
import { termsOf } from '../book/collect-tables'
import type { Book, Cell, Link, Section } from '../book/model'
import { eachElement, isElement, plainText } from '../book/section/tree'
import { blocksOf } from './passages'
import { sectionsById } from './lineage'

/** An element to leave out, and the lines of the source that it takes up. */
interface Secret {
  node: Element
  file: string
  sectionLine: number
  from: number
  to: number
}

type Located = Pick<Cell, 'file' | 'line'>

const VALUE_MARK = '\0'

/**
 * The book without its `[!gm]` callouts, their footnotes, or anything that was read from them.
 * Resolve it with the whole book's rules, since the rest may quote a value that a callout defines.
 */
export function withoutGmCallouts(book: Book): Book {
  const callouts = secretsOf(book, ({ properties }) => properties.dataCallout === 'gm')
  if (callouts.length === 0) return book
  const isInCallout = isWithin(callouts)
  const linksTo = groupBy(book.links, (link) => `${link.targetSectionId}:${link.targetLine}`)
  const footnotes = secretsOf(book, ({ properties }, { id, line }) => {
    if (!('dataFootnote' in properties)) return false
    return linksTo.get(`${id}:${line + Number(properties.dataLine)}`)?.every(isInCallout) ?? false
  })
  const secrets = [...callouts, ...footnotes]
  const isSecret = isWithin(secrets)
  const isOpen = (at: Located): boolean => !isSecret(at)
  const leadsToSecret = (sectionId = '', line = 0): boolean =>
    isSecret({ file: sectionsById(book).get(sectionId)?.file ?? '', line })
  const nodes = new Set(secrets.map(({ node }) => node))

  function prune(children: ElementContent[]): ElementContent[] {
    return children.flatMap((node): ElementContent[] => {
      if (!isElement(node)) return [node]
      if (nodes.has(node)) return []
      const { href = '', dataTargetLine } = node.properties
      const isLost = leadsToSecret(String(href).slice(1), Number(dataTargetLine))
      return isLost ? prune(node.children) : [{ ...node, children: prune(node.children) }]
    })
  }

  const inFile = groupBy(secrets, ({ file }) => file)
  const tables = book.tables.filter(isOpen).map((table) => ({
    ...table,
    rows: table.rows.map((row) =>
      row.map((cell) => (inFile.get(cell.file) ?? []).reduce(withoutSecret, cell)),
    ),
  }))
  const leadsOn = (link: Link): boolean => !leadsToSecret(link.targetSectionId, link.targetLine)
  return {
    info: book.info,
    sections: book.sections.map(({ change, ...section }) => ({
      ...section,
      // The prose that house rules replaced may hold secrets too.
      ...(change && { change: { kind: change.kind } }),
      content: { type: 'root', children: prune(blocksOf(section.content)) },
    })),
    tables,
    terms: termsOf(tables),
    values: book.values.filter(isOpen),
    rulesBlocks: book.rulesBlocks.filter(isOpen),
    links: book.links.filter(isOpen).filter(leadsOn),
    diagnostics: book.diagnostics.filter(isOpen),
  }
}

function secretsOf(book: Book, test: (node: Element, section: Section) => boolean): Secret[] {
  return book.sections.flatMap((section) => {
    const elements: Element[] = []
    eachElement(blocksOf(section.content), (node) => elements.push(node))
    const lineOf = (node: Element): number => section.line + Number(node.properties.dataLine)
    const fileOf = (node: Element): string => String(node.properties.dataFile ?? section.file)
    return elements.flatMap((node, at) => {
      if (!test(node, section)) return []
      let size = 0
      eachElement([node], () => (size += 1))
      const file = fileOf(node)
      const next = elements
        .slice(at + size)
        .find((later) => fileOf(later) === file && lineOf(later) > lineOf(node))
      const heading =
        book.layers?.merged.find((at) => at.sectionId === section.id && at.file === file) ?? section
      const to = next ? lineOf(next) - 1 : heading.endLine
      return { node, file, sectionLine: heading.line, from: lineOf(node), to }
    })
  })
}

function isWithin(secrets: Secret[]): (at: Located) => boolean {
  const inFile = groupBy(secrets, ({ file }) => file)
  return ({ file, line }) => !!inFile.get(file)?.some(({ from, to }) => from <= line && line <= to)
}

/** A list item or a catalogue's entry may hold a callout, whose words are then in its cell. */
function withoutSecret(cell: Cell, { node, sectionLine, from }: Secret): Cell {
  if (cell.line < sectionLine || cell.line > from) return cell
  const cut = (text: string, secret: string): string =>
    text.replace(secret, '').replace(/ +/g, ' ').trim()
  const text = cut(cell.text, plainText([node]))
  if (text === cell.text || !cell.parts) return { ...cell, text }

  const secret = plainText([node], (inner) =>
    'dataValue' in inner.properties ? VALUE_MARK : undefined,
  )
  const marked = cell.parts.map((part) => (typeof part === 'string' ? part : VALUE_MARK)).join('')
  const countValues = (words: string): number => words.split(VALUE_MARK).length - 1
  const values = cell.parts
    .filter((part) => typeof part !== 'string')
    .toSpliced(countValues(marked.slice(0, marked.indexOf(secret))), countValues(secret))
  const parts = cut(marked, secret)
    .split(VALUE_MARK)
    .flatMap((words, at) => [words, values[at] ?? ''])
  return { ...cell, text, parts: parts.filter((part) => part !== '') }
}
