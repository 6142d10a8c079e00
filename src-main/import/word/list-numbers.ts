import { countDropped, type Dropped } from '@core/writing/import/dropped'
import { hasContent } from './hidden-text'
import type { WordStyles } from './word-styles'
import { ancestorNamed, attributeOf, childAt, childrenNamed, descendantsNamed } from './word-xml'

/** mammoth drops a list's numbers but keeps bookmarks, so each number travels as one. */
const BOOKMARK = 'rulewright-item-'
const NUMBERED_ITEM = new RegExp(
  `<li>([^<]*(?:<(?!/?li>|a id="${BOOKMARK})[^<]*)*)<a id="${BOOKMARK}(\\d+)"></a>`,
  'g',
)
const OTHER_BOOKMARK = new RegExp(`<a id="${BOOKMARK}\\d+"></a>`, 'g')

/** Counts the paragraphs of a part as Word does, and marks each with its number. */
export function markListNumbers(
  part: Element,
  numbering: Element,
  styles: WordStyles,
  dropped: Dropped,
): void {
  const lists = byAttribute(numbering, 'num', 'numId')
  const definitions = byAttribute(numbering, 'abstractNum', 'abstractNumId')
  const definitionOf = (id?: string): Element | undefined =>
    definitions.get(attributeOf(childAt(lists.get(id), 'abstractNumId')))
  // Lists of one definition count on from each other, but for a list's own start at its first item.
  const counts = new Map<Element, (number | undefined)[]>()
  const usedStarts = new Set<Element>()

  for (const paragraph of descendantsNamed(part, 'p')) {
    const style = styles.ofParagraph(paragraph)
    const setting = (name: string): string | undefined =>
      attributeOf(
        childAt(paragraph, 'pPr', 'numPr', name) ?? styles.setting(style, 'pPr', 'numPr', name),
      )
    const id = setting('numId')
    const linkedStyle = attributeOf(childAt(definitionOf(id), 'numStyleLink'))
    const linkedId = attributeOf(styles.setting(linkedStyle, 'pPr', 'numPr', 'numId'))
    const definition = definitionOf(linkedId ?? id)
    // A text box is stored twice, and only its fallback is read.
    if (!definition || ancestorNamed(paragraph, 'Choice')) continue
    // With its end deleted, it is the first part of the next paragraph.
    if (childAt(paragraph, 'pPr', 'rPr', 'del')) continue

    const depth = setting('ilvl') ?? '0'
    if (!/^[0-8]$/.test(depth)) continue
    const override = byAttribute(lists.get(id), 'lvlOverride', 'ilvl').get(depth)
    const level = childAt(override, 'lvl') ?? byAttribute(definition, 'lvl', 'ilvl').get(depth)
    const ownStart = childAt(override, 'startOverride')
    const above = counts.get(definition) ?? []
    const last = ownStart && !usedStarts.has(ownStart) ? undefined : above[Number(depth)]
    if (ownStart) usedStarts.add(ownStart)
    // A level that names no start counts from 0.
    const start = Number(attributeOf(ownStart ?? childAt(level, 'start')) ?? 0)
    const number = last === undefined ? start : last + 1
    counts.set(definition, [...Array.from({ length: Number(depth) }, (_, at) => above[at]), number])

    const format = attributeOf(childAt(level, 'numFmt'))
    if (format === 'bullet' || number < 0 || !hasContent(paragraph)) continue
    addBookmark(paragraph, number)
    if (/Letter|Roman/.test(format ?? '')) countDropped(dropped, 'listLetter')
  }
}

/** Turns those marks, in mammoth's HTML, into the values of the items. */
export function numberItems(html: string): string {
  return html.replace(NUMBERED_ITEM, '<li value="$2">$1').replace(OTHER_BOOKMARK, '')
}

function byAttribute(
  parent: Element | undefined,
  name: string,
  attribute: string,
): Map<string | undefined, Element> {
  return new Map(
    childrenNamed(parent, name).map((node) => [attributeOf(node, attribute) ?? '0', node]),
  )
}

function addBookmark(paragraph: Element, number: number): void {
  const { namespaceURI, ownerDocument } = paragraph
  const bookmark = ownerDocument.createElementNS(namespaceURI, 'w:bookmarkStart')
  bookmark.setAttributeNS(namespaceURI, 'w:name', BOOKMARK + number)
  paragraph.insertBefore(bookmark, paragraph.firstChild)
}
