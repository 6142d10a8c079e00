import { countDropped, type Dropped } from '@core/writing/import/dropped'
import type { WordStyles } from './word-styles'
import { ancestorNamed, attributeOf, childAt, descendantsNamed, isOn } from './word-xml'

const CONTENT = ['t', 'sym', 'drawing', 'pict', 'object', 'footnoteReference', 'endnoteReference']
/** A field, such as a link, may begin in hidden text and end in shown text. */
const KEPT_IN_RUN = ['rPr', 'fldChar', 'instrText']

/** Takes out text that is hidden or is tracked as deleted, with the paragraphs and rows that it fills. */
export function removeHiddenText(part: Element, styles: WordStyles, dropped: Dropped): void {
  const filledRows = descendantsNamed(part, 'tr').filter(hasContent)
  // Word cuts one passage into several runs.
  let lastKind: keyof Dropped | undefined
  for (const run of descendantsNamed(part, 'r')) {
    const isDeleted = ancestorNamed(run, 'del') ?? ancestorNamed(run, 'moveFrom')
    const isGone = isDeleted || isHidden(childAt(run, 'rPr'), ancestorNamed(run, 'p'), styles)
    if (hasContent(run) || childAt(run, 'delText')) {
      const kind = isDeleted ? 'deleted' : isGone ? 'hidden' : undefined
      if (kind && kind !== lastKind) countDropped(dropped, kind)
      lastKind = kind
    }
    if (!isGone) continue
    for (const child of Array.from(run.childNodes)) {
      if (!KEPT_IN_RUN.includes((child as Element).localName)) run.removeChild(child)
    }
  }
  const goneParagraphs = descendantsNamed(part, 'p').filter((paragraph) => {
    const mark = childAt(paragraph, 'pPr', 'rPr')
    const isGone = childAt(mark, 'del') ?? childAt(mark, 'moveFrom')
    return (isGone || isHidden(mark, paragraph, styles)) && !hasContent(paragraph)
  })
  // Such a paragraph stays, for the fields that it may hold, but takes no number from its list.
  for (const paragraph of goneParagraphs) {
    const properties = childAt(paragraph, 'pPr')
    if (properties) paragraph.removeChild(properties)
  }
  for (const row of filledRows) {
    const isGone = childAt(row, 'trPr', 'del') ?? isOn(childAt(row, 'trPr', 'hidden'))
    if (isGone || !hasContent(row)) row.parentNode?.removeChild(row)
  }
}

export function hasContent(node: Element): boolean {
  return CONTENT.some((name) => descendantsNamed(node, name).length > 0)
}

/** What is set on the text itself decides. Otherwise any of its styles may hide it. */
function isHidden(
  properties: Element | undefined,
  paragraph: Element | undefined,
  styles: WordStyles,
): boolean {
  const own = childAt(properties, 'vanish')
  if (own) return isOn(own)
  const table = paragraph && ancestorNamed(paragraph, 'tbl')
  return [
    attributeOf(childAt(properties, 'rStyle')),
    styles.ofParagraph(paragraph),
    attributeOf(childAt(table, 'tblPr', 'tblStyle')),
  ].some((id) => isOn(styles.setting(id, 'rPr', 'vanish')))
}
