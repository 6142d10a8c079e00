import { XMLSerializer } from '@xmldom/xmldom'
import { countDropped, type Dropped } from '@core/writing/import/dropped'
import { openFields } from './fields'
import { removeHiddenText } from './hidden-text'
import { markListNumbers } from './list-numbers'
import { markPictureSizes } from './picture-sizes'
import { applyStyles } from './style-roles'
import { countUnread } from './unread-content'
import { WordStyles } from './word-styles'
import { childrenNamed, parseXml } from './word-xml'

const TEXT_PARTS = ['document', 'footnotes', 'endnotes']

/**
 * Gives a function through which each XML part of one document passes on its way to mammoth, which
 * knows nothing of hidden text, list numbers or sizes. It reads the styles and the numbering first.
 */
export function createPartReader(dropped: Dropped): (xml: string) => string {
  let styles = new WordStyles()
  let numbering: Element | undefined
  return (xml) => {
    const root = parseXml(xml)
    if (root.localName === 'styles') styles = new WordStyles(root)
    if (root.localName === 'numbering') numbering = root
    countDropped(dropped, 'comment', childrenNamed(root, 'comment').length)
    if (!TEXT_PARTS.includes(root.localName)) return xml
    removeHiddenText(root, styles, dropped)
    if (numbering) markListNumbers(root, numbering, styles, dropped)
    applyStyles(root, styles, dropped)
    openFields(root)
    markPictureSizes(root)
    countUnread(root, dropped)
    return new XMLSerializer().serializeToString(root)
  }
}
