import { DOMParser, XMLSerializer } from '@xmldom/xmldom'
import { removeHiddenText } from './hidden-text'
import { markListNumbers } from './list-numbers'
import { WordStyles } from './word-styles'

const TEXT_PARTS = ['document', 'footnotes', 'endnotes']

/**
 * Gives a function through which each XML part of one document passes on its way to mammoth, which
 * knows neither hidden text nor list numbers. mammoth reads the styles and the numbering first.
 */
export function createPartReader(): (xml: string) => string {
  let styles = new WordStyles()
  let numbering: Element | undefined
  const parser = new DOMParser({
    errorHandler(_, message) {
      throw new Error(message)
    },
  })
  return (xml) => {
    const root = parser.parseFromString(xml.replace(/^\uFEFF/, ''), 'text/xml').documentElement
    if (root.localName === 'styles') styles = new WordStyles(root)
    if (root.localName === 'numbering') numbering = root
    if (!TEXT_PARTS.includes(root.localName)) return xml
    removeHiddenText(root, styles)
    if (numbering) markListNumbers(root, numbering, styles)
    return new XMLSerializer().serializeToString(root)
  }
}
