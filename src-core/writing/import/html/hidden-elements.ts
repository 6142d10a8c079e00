import type { Element } from 'hast'
import { eachElement, isElement, plainText, tagged } from '../../../book/section/tree'
import { countDropped, type Dropped } from '../dropped'
import { classesOf, type Styles } from './page-styles'

/** Takes out what the page does not show, and the comments that a word processor saved in it. */
export function removeHidden(page: Element, styles: Styles, dropped: Dropped): void {
  eachElement([page], (parent) => {
    parent.children = parent.children.filter((node) => {
      if (!isElement(node)) return true
      if (isCommentMark(node)) return false
      const kind = unshownKind(node, styles.get(node))
      if (!kind) return true
      if (plainText([node])) countDropped(dropped, kind)
      node.children = []
      // Without its cell, the rest of a row could slip under the wrong headings.
      return tagged(node, 'td', 'th') !== undefined
    })
  })
}

function unshownKind(node: Element, style = new Map<string, string>()): keyof Dropped | undefined {
  const { tagName, properties } = node
  // Some pages hide themselves until their scripts have run.
  if (tagName === 'html' || tagName === 'body') return undefined
  if (isComment(node, style)) return 'comment'
  // A tracked deletion from Word. Any other `del` is shown, struck through.
  if (classesOf(node).includes('msoDel')) return 'deleted'
  if (tagName === 'del' && String(properties.cite).startsWith('mailto:')) return 'deleted'
  const isHidden =
    (Boolean(properties.hidden) && properties.hidden !== 'until-found') ||
    style.get('display') === 'none' ||
    ['hidden', 'collapse'].includes(style.get('visibility') ?? '') ||
    style.get('mso-hide') === 'all'
  return isHidden ? 'hidden' : undefined
}

/** As Word, LibreOffice and Google Docs write one. */
function isComment(node: Element, style: Map<string, string>): boolean {
  if (style.get('mso-element') === 'comment' || node.tagName === 'comment') return true
  if (classesOf(node).some((name) => /^(?:msocomtxt|MsoCommentText)$/.test(name))) return true
  const paragraph = node.tagName === 'div' ? node.children.find(isElement) : node
  const anchor = tagged(paragraph, 'p')?.children.find(isElement)
  return /^cmnt\d+$/.test(String(anchor?.properties.id))
}

/** The link to a comment, and the rule that Word draws above its comments. */
function isCommentMark(node: Element): boolean {
  const isLink = /^#(?:cmnt|_msocom_)\d+$/.test(String(node.properties.href))
  return isLink || classesOf(node).includes('msocomoff')
}
