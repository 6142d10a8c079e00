import type { Element, ElementContent } from 'hast'
import { childrenTagged, element, rawText, textNode } from '../book/section/tree'
import { hasClass, type Context } from './context'

export function rulesListing(pre: Element, { withRules }: Context): ElementContent | undefined {
  const [code] = childrenTagged(pre, 'code')
  if (!code || !hasClass(code, 'language-rules')) return undefined
  if (!withRules) return textNode('')

  const { dataLine: fence } = pre.properties
  const lines = rawText(code.children)
    .trimEnd()
    .split('\n')
    .map((line, index) => {
      const indent = line.search(/\S|$/)
      const properties = {
        className: line.startsWith('//', indent) ? ['comment'] : undefined,
        dataLine: Number(fence ?? 0) + 1 + index,
        style: `--indent:${indent}`,
      }
      return element('code', properties, [textNode(' '.repeat(indent) + line.trimStart())])
    })
  return element('details', { ...pre.properties, className: ['rules'] }, [
    element('summary', {}, [
      element('span', { className: ['when-folded'] }, [textNode('Show the rule')]),
      element('span', { className: ['when-unfolded'] }, [textNode('Hide the rule')]),
    ]),
    element('div', { className: ['listing'] }, lines),
  ])
}
