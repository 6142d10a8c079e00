import type { ElementContent } from 'hast'
import { BLOCKS, eachElement, element, isElement } from '../../../book/section/tree'
import { classesOf, type Styles } from './page-styles'
import { isSetAsTitle } from './page-title'

const MARKS = [
  { tagName: 'strong', style: /font-weight:\s*(?:bold|[6-9]00)/i },
  { tagName: 'em', style: /font-style:\s*italic/i },
  { tagName: 'del', style: /text-decoration[\w-]*:[^;]*line-through/i },
  { tagName: 'sup', style: /vertical-align:\s*super/i },
  { tagName: 'sub', style: /vertical-align:\s*sub/i },
]

/** Gives real tags to what word processors mark with styles and classes alone. */
export function tagStyledText(nodes: ElementContent[], styles: Styles): void {
  eachElement(nodes, (node) => {
    const style = [...(styles.get(node) ?? [])].map((pair) => pair.join(':')).join(';')
    // Google Docs wraps all that is copied in a `b` that is not bold.
    if (node.tagName === 'b' && /font-weight:\s*(?:normal|400)/i.test(style)) node.tagName = 'span'
    if (node.tagName === 'p' && isSetAsTitle(node)) node.tagName = 'h1'
    if (
      node.tagName === 'p' &&
      classesOf(node).some((name) => /^Mso\w*(?:Quote|BlockText)$/.test(name))
    ) {
      Object.assign(node, element('blockquote', {}, [element('p', {}, node.children)]))
    }
    if (node.tagName !== 'span' && node.tagName !== 'td') return
    if (node.children.some((child) => isElement(child) && BLOCKS.has(child.tagName))) return
    for (const mark of MARKS.filter((mark) => mark.style.test(style))) {
      node.children = [element(mark.tagName, {}, node.children)]
    }
  })
}
