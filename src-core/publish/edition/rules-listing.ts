import type { Element, ElementContent } from 'hast'
import { childrenTagged, element, rawText, textNode } from '../../book/section/tree'
import { hasClass, type ResolveContext } from './context'
import { nameIn } from '../../syntax/ast'

export function rulesListing(
  pre: Element,
  { withRules, rules, section }: ResolveContext,
): ElementContent | undefined {
  const [code] = childrenTagged(pre, 'code')
  if (!code || !hasClass(code, 'language-rules')) return undefined
  const isShown = rules.book.info.rules === 'shown'
  if (!withRules && !isShown) return textNode('')

  const { dataLine: fence, dataFile = section.file } = pre.properties
  const replaced = rules.changes
    .flatMap(({ replaces = [] }) => replaces)
    .filter(({ file }) => file === dataFile)
  const lines = rawText(code.children)
    .trimEnd()
    .split('\n')
    .map((line, index) => {
      const indent = line.search(/\S|$/)
      const dataLine = Number(fence ?? 0) + 1 + index
      const properties = {
        className: line.startsWith('//', indent) ? ['comment'] : undefined,
        dataLine,
        ...(replaced.some((at) => at.line === section.line + dataLine) && {
          dataChange: 'removed',
        }),
        style: `--indent:${indent}`,
      }
      return element('code', properties, [textNode(' '.repeat(indent) + line.trimStart())])
    })
  const first = section.line + Number(fence ?? 0)
  const examples = rules.examples
    .filter(({ at }) => at.file === dataFile && at.line > first && at.line <= first + lines.length)
    .map(({ at, subjects }) =>
      element('span', { className: ['example'], dataExample: at.line, dataFile: at.file }, [
        textNode(subjects.map(nameIn).join() || 'Example'),
      ]),
    )
  return element('details', { ...pre.properties, className: ['rules'], open: isShown }, [
    element('summary', {}, [
      element('span', { className: ['when-folded'] }, [textNode('Show the rule')]),
      element('span', { className: ['when-unfolded'] }, [textNode('Hide the rule')]),
      ...examples,
    ]),
    element('div', { className: ['listing'] }, lines),
  ])
}
