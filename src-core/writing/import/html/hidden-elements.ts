import type { Element } from 'hast'
import { eachElement, isElement, tagged } from '../../../book/section/tree'
import { classesOf, type Styles } from './page-styles'

/** Takes out what a reader of the page would not see, such as a writer's hidden notes. */
export function removeHidden(page: Element, styles: Styles): void {
  eachElement([page], (parent) => {
    parent.children = parent.children.filter((node) => {
      if (!isElement(node) || !isHidden(node, styles.get(node))) return true
      node.children = []
      // Without its cell, the rest of a row could slip under the wrong headings.
      return tagged(node, 'td', 'th') !== undefined
    })
  })
}

function isHidden(node: Element, style = new Map<string, string>()): boolean {
  const { tagName, properties } = node
  // Some pages hide themselves until their scripts have run.
  if (tagName === 'html' || tagName === 'body') return false
  return (
    (Boolean(properties.hidden) && properties.hidden !== 'until-found') ||
    style.get('display') === 'none' ||
    ['hidden', 'collapse'].includes(style.get('visibility') ?? '') ||
    style.get('mso-hide') === 'all' ||
    // A tracked deletion from Word. Any other `del` is shown, struck through.
    classesOf(node).includes('msoDel') ||
    (tagName === 'del' && String(properties.cite).startsWith('mailto:'))
  )
}
