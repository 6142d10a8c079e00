import { toHtml } from 'hast-util-to-html'
import { element, textNode } from '@core/book/section/tree'
import { countDropped, type Dropped } from '@core/writing/import/dropped'
import { hasContent } from './hidden-text'
import { childAt, parseXml } from './word-xml'

/** The title in a document's properties, as a page states it. */
export function titleElement(properties: string | undefined): string {
  const title = properties && childAt(parseXml(properties), 'title')?.textContent
  return title ? toHtml(element('title', {}, [textNode(title)])) : ''
}

/** Counts the page headers and footers that have something in them. */
export function countMargins(parts: string[], dropped: Dropped): void {
  countDropped(dropped, 'margin', parts.map(parseXml).filter(hasContent).length)
}
