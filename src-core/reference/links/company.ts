import type { Element, ElementContent, Text } from 'hast'
import { childrenTagged, eachElement, plainText, rawText, tagged } from '../../book/section/tree'
import { oncePer } from '../../common/once'
import type { TermMention } from './mentions'

/** What a word is listed with. */
export interface Company {
  /** A run of names in a sentence, or else a column, a list or a field. */
  kind: 'sentence' | 'list' | 'field'
  /** The column's header or the field's name. */
  label: string
  /** With the word itself. The same list gives the same array. */
  items: string[]
  /** The word is one of the items, and not only a part of one. */
  isItem: boolean
}

const SEPARATOR = /\s*(?:[,;、]|\b(?:and|or)\b)[\s,]*(?:(?:and|or) )?/
/** A longer item is a sentence. */
const MOST_WORDS = 4
const NAME = String.raw`\p{Lu}[\p{L}’'-]*(?: \p{Lu}[\p{L}’'-]*)*`
const RUN_OF_NAMES = new RegExp(`${NAME}(?:, ${NAME})+(?:,? (?:and|or)|,) ${NAME}`, 'gu')

const itemsOfList = oncePer((list: Element) =>
  childrenTagged(list, 'li').flatMap((item) => itemsIn(plainText(item.children))),
)
const columnsOf = oncePer((table: Element) => {
  const columns: { label: string; items: string[] }[] = []
  eachElement([table], (row) => {
    childrenTagged(row, 'td', 'th').forEach((cell, at) => {
      const column = (columns[at] ??= { label: '', items: [] })
      if (cell.tagName === 'th') column.label = plainText(cell.children)
      else column.items.push(...itemsIn(plainText(cell.children)))
    })
  })
  return columns
})

/** Undefined for a word that simply stands in a sentence. */
export function companyOf(
  text: Text,
  parents: Element[],
  mention: TermMention,
): Company | undefined {
  const word = text.value.slice(mention.start, mention.end)
  const slot = fieldOf(text, parents, mention) ?? slotOf(parents)
  const item = slot && itemsIn(slot.text).find((each) => each.includes(word))
  if (slot && item && item.split(' ').length <= MOST_WORDS) {
    return { kind: slot.kind, label: slot.label, items: slot.items, isItem: item === word }
  }
  const italics = mention.style === 'italic' ? italicRun(parents) : []
  if (italics.length > 2) return { kind: 'sentence', label: '', items: italics, isItem: true }
  const run = [...text.value.matchAll(RUN_OF_NAMES)].find(
    ({ 0: names, index }) => index <= mention.start && mention.end <= index + names.length,
  )
  return run && { kind: 'sentence', label: '', items: itemsIn(run[0]), isItem: true }
}

type Slot = Omit<Company, 'isItem'> & { text: string }

/** The line that holds the word, if it opens with a label in bold. */
function fieldOf(text: Text, parents: Element[], { start }: TermMention): Slot | undefined {
  const siblings: ElementContent[] = parents.at(-1)?.children ?? []
  const label = tagged(siblings[siblings.indexOf(text) - 1], 'strong', 'b')
  const [line = ''] = text.value.split('\n')
  if (!label || start >= line.length) return undefined
  return { kind: 'field', label: rawText(label.children), text: line, items: itemsIn(line) }
}

function slotOf(parents: Element[]): Slot | undefined {
  const at = parents.findLastIndex((parent) => tagged(parent, 'td', 'li'))
  const [holder, slot] = [parents[at - 1], parents[at]]
  if (!holder || !slot) return undefined
  const text = plainText(slot.children)
  if (slot.tagName === 'li') return { kind: 'list', label: '', text, items: itemsOfList(holder) }
  const table = parents.findLast((parent) => tagged(parent, 'table'))
  const column = table && columnsOf(table)[childrenTagged(holder, 'td', 'th').indexOf(slot)]
  return column && { kind: 'list', text, ...column }
}

/** The words in italics around this one, with only commas, "and" or "or" between them. */
function italicRun(parents: Element[]): string[] {
  const runs: ElementContent[][] = [[]]
  for (const node of parents.at(-2)?.children ?? []) {
    if (tagged(node, 'em', 'i')) runs.at(-1)?.push(node)
    else if (itemsIn(rawText([node])).length > 0) runs.push([])
  }
  const own = runs.find((run) => run.some((node) => node === parents.at(-1))) ?? []
  return own.map((node) => plainText([node]))
}

/** Without what each has in brackets, or its footnote mark. */
function itemsIn(text: string): string[] {
  return text
    .replace(/\(.*?\)/g, '')
    .split(SEPARATOR)
    .map((item) => item.replace(/^[\s:]+|[\s.*†]+$/g, ''))
    .filter((item) => /\p{L}/u.test(item))
}
