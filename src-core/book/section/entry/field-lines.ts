import type { Element, ElementContent } from 'hast'
import { readLabel, type Labelled } from '../labels'
import { itemContent } from '../list-tables'
import {
  afterText,
  childrenTagged,
  element,
  joinLines,
  linesOf,
  openingText,
  plainText,
  tagged,
  textNode,
  withChildren,
} from '../tree'

/** A field as it stands in the text. `origin` places it. */
export interface TypedEntryField {
  label: string
  value: ElementContent[]
  origin: Element
  endsInStop?: boolean
}

const SEPARATOR = /[;,|·•]\s*$/
const OPENS_VALUE = /^\s*[\p{N}\p{Lu}[+−–-]/u
/** Obsidian's Dataview writes a field as `key:: value`. */
const KEY = /^([\p{L}\p{N}][\p{L}\p{N} _-]{0,40}):: */u
const MOST_LABEL_WORDS = 3

/** The lines of a paragraph, or the items of a bulleted list. */
export function linesIn(block: Element): Element[] {
  if (block.tagName === 'p') return linesOf(block)
  const items = block.tagName === 'ul' ? childrenTagged(block, 'li') : []
  return items.map((item) => element('p', {}, itemContent(item), item))
}

/**
 * None, unless the first line is a field. A later line that is not one continues the last. A label
 * that ends in a full stop counts only with `takesStops`, since it more often names a trait.
 */
export function fieldsIn(lines: Element[], takesStops = false): TypedEntryField[] {
  const arePlain = lines.length > 1 && lines.every(({ children }) => readLabel(children))
  const isField = ({ label, marked, end }: Labelled): boolean =>
    (marked || arePlain) &&
    /\p{L}/u.test(label) &&
    (end !== 'stop' || (takesStops && !label.includes(' ')))
  const fields: TypedEntryField[] = []
  for (const origin of lines) {
    for (const nodes of cutAtLabels(withWholeLabel(origin.children.flatMap(withoutSpans)))) {
      const labelled = readLabel(nodes)
      const last = fields.at(-1)
      if (labelled && isField(labelled)) {
        const label = labelled.label.replace(/^[•▪►◆*] ?/, '')
        fields.push({
          label,
          value: [...labelled.rest],
          origin,
          endsInStop: labelled.end === 'stop',
        })
      } else if (last) last.value.push(textNode(' '), ...nodes)
      else return []
    }
  }
  for (const { value } of fields) {
    const last = value.at(-1)
    if (last?.type === 'text') value.splice(-1, 1, textNode(last.value.replace(SEPARATOR, '')))
  }
  return fields
}

/** Shows each `key:: value` line of a paragraph or an item as `**Key:** value`. */
export function emboldenKeys(block: Element): void {
  if (!KEY.test(openingText(block.children))) return
  const lines = block.tagName === 'p' ? linesOf(block) : [block]
  for (const line of lines) {
    const [typed, key = ''] = KEY.exec(openingText(line.children)) ?? []
    if (typed === undefined) continue
    const label = element('strong', {}, [textNode(`${labelOfKey(key)}:`)], line)
    line.children = [label, textNode(' '), ...afterText(line.children, typed.length)]
  }
  block.children = joinLines(lines, textNode('\n'))
}

/** A key as a label: `casting_time` is "Casting time", and `hp` is "HP". */
export function labelOfKey(key: string): string {
  const words = key
    .replace(/[-_]+/g, ' ')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .trim()
  return /^[a-z]{2}$/.test(words)
    ? words.toUpperCase()
    : words.charAt(0).toUpperCase() + words.slice(1)
}

/** Keeps `**Label** value` lines apart on the page, where Markdown would run them together. */
export function breakFieldLines(paragraph: Element): void {
  if (!tagged(paragraph.children[0], 'strong')) return
  const lines = linesOf(paragraph)
  if (lines.every((line) => readLabel(line.children)?.marked)) breakLines(paragraph, lines)
}

export function breakLines(paragraph: Element, lines: Element[]): void {
  if (lines.length < 2) return
  paragraph.children = joinLines(lines, element('br', {}, [])).flatMap((node) =>
    tagged(node, 'br') ? [node, textNode('\n')] : [node],
  )
}

function withoutSpans(node: ElementContent): ElementContent[] {
  return tagged(node, 'span')?.children.flatMap(withoutSpans) ?? [node]
}

/** Mends bold that stops a letter or two short, as in `**Sense**s darkvision`. */
function withWholeLabel(nodes: ElementContent[]): ElementContent[] {
  const [first, ...rest] = nodes
  const bold = tagged(first, 'strong', 'b')
  const [ending] = /^\p{Ll}{1,2}(?=:? )/u.exec(openingText(rest)) ?? []
  if (!bold || !ending) return nodes
  return [
    withChildren(bold, [...bold.children, textNode(ending)]),
    ...afterText(rest, ending.length),
  ]
}

/** One line may hold several fields: `**Cost:** 3; **Type:** Simple`. */
function cutAtLabels(nodes: ElementContent[]): ElementContent[][] {
  const pieces: ElementContent[][] = []
  const first = readLabel(nodes)
  nodes.forEach((node, index) => {
    if (index === 0 || opensField(nodes.slice(index - 1, index + 2), first)) pieces.push([])
    pieces.at(-1)?.push(node)
  })
  return pieces
}

/** Emphasis within a value must not pass for the next label. */
function opensField([before, ...nodes]: ElementContent[], first: Labelled | undefined): boolean {
  const isBold = tagged(nodes[0], 'strong', 'b') !== undefined
  const labelled = isBold || tagged(nodes[0], 'em', 'i') ? readLabel(nodes) : undefined
  if (!labelled) return false
  const followsSeparator = before?.type === 'text' && /[;|·•]\s*$/.test(before.value)
  if (labelled.end === 'colon') return isBold || followsSeparator
  if (!isBold || labelled.end === 'stop' || first?.end !== 'none') return false
  const isShort = labelled.label.split(' ').length <= MOST_LABEL_WORDS
  const isName = isShort && /^[\p{Lu}\p{Lo}]/u.test(labelled.label)
  // After a number, or as an abbreviation, bold behind a comma is no stressed word.
  const isListed =
    before?.type === 'text' &&
    /,\s*$/.test(before.value) &&
    (/\p{N}/u.test(before.value) || !/\p{Ll}/u.test(labelled.label))
  return isName && (followsSeparator || isListed || OPENS_VALUE.test(plainText(labelled.rest)))
}
