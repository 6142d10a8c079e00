import type { Element } from 'hast'
import { eachElement, HEADING, plainText } from '../../../book/section/tree'
import { classesOf } from './page-styles'

export interface PageTitles {
  /** The words of the first heading, if it is set as the title and not as a chapter. */
  shown?: string
  /** What the page's `title` element says. */
  stated?: string
}

export function isSetAsTitle(node: Element): boolean {
  return classesOf(node).some((name) => /^(?:Mso)?title$/i.test(name))
}

export function readTitles(page: Element): PageTitles {
  const headings: Element[] = []
  let stated: string | undefined
  eachElement([page], (node) => {
    if (HEADING.test(node.tagName) && plainText([node])) headings.push(node)
    if (node.tagName !== 'head') return
    eachElement(node.children, ({ tagName, children }) => {
      if (tagName === 'title') stated ??= plainText(children)
    })
  })
  const [first, ...others] = headings
  if (first?.tagName !== 'h1') return { stated }
  const words = plainText([first])
  // Some writers set every chapter's heading as a title.
  const standsOut = isSetAsTitle(first) && !others.some(isSetAsTitle)
  return { stated, shown: standsOut || words === stated ? words : undefined }
}
