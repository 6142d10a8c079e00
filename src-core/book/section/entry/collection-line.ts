import type { ElementContent } from 'hast'
import { captionName } from '../captions'
import type { SectionReader } from '../draft'
import { plainText, tagged, withoutSpace } from '../tree'

const COLLECTION = /^collection ?[:：]\s*([^.!?\n]{1,80})$/i

/**
 * Takes out the line that names the entries under a heading. It is `Collection: Name`, or a
 * `Table: Name` that stands last, and so just above the headings that it captions.
 */
export function takeCollectionLine(
  siblings: ElementContent[],
  reader: SectionReader,
): ElementContent[] {
  const [last, previous] = withoutSpace(siblings).slice(-2).reverse()
  return siblings.filter((node) => {
    const text = tagged(node, 'p') ? plainText([node]) : ''
    const isCaption = node === last && !tagged(previous, 'table') && !/[.!?] /.test(text)
    const name = COLLECTION.exec(text)?.[1] ?? (isCaption ? captionName(text) : undefined)
    if (name) reader.found.collection = { name, ...reader.at(node) }
    return !name
  })
}
