import type { Element, ElementContent } from 'hast'
import { eachElement, element, isSpace, plainText, tagged } from '../../../book/section/tree'

/** Rebuilds the lists among a parent's children, as Word and Google Docs do not write them. */
export function mendLists(parent: Element): void {
  if (tagged(parent, 'ul', 'ol')) nestStrayLists(parent)
  const kept: ElementContent[] = []
  let open: Element[] = []
  for (const node of parent.children) {
    const paragraph = tagged(node, 'p')
    const level = /mso-list:\s*l\d+ level(\d)/i.exec(String(paragraph?.properties.style))?.[1]
    if (!paragraph || !level) {
      if (!isSpace(node) && node.type !== 'comment') open = []
      kept.push(node)
      continue
    }
    const marker = takeMarker(paragraph)
    const tagName = /^\(?\w+[.)]/.test(marker) ? 'ol' : 'ul'
    const depth = Math.min(Number(level), open.length + 1)
    open = open.slice(0, open[depth - 1]?.tagName === tagName ? depth : depth - 1)
    if (open.length < depth) {
      const list = element(tagName, {}, [])
      const siblings = tagged(open.at(-1)?.children.at(-1), 'li')?.children ?? kept
      siblings.push(list)
      open.push(list)
    }
    const value = /(\d+)\D*$/.exec(marker)?.[1]
    open.at(-1)?.children.push(element('li', { value }, paragraph.children))
  }
  parent.children = kept
}

/** Word types each bullet or number into the paragraph, in a span that says to ignore it. */
function takeMarker(paragraph: Element): string {
  let marker = ''
  eachElement(paragraph.children, (node) => {
    if (!/mso-list:\s*Ignore/i.test(String(node.properties.style))) return
    marker = plainText(node.children)
    node.children = []
  })
  return marker
}

/** Google Docs puts an inner list beside the item that it belongs to. */
function nestStrayLists(list: Element): void {
  let item: Element | undefined
  list.children = list.children.filter((node) => {
    item = tagged(node, 'li') ?? item
    if (!item || !tagged(node, 'ul', 'ol')) return true
    item.children.push(node)
    return false
  })
}
