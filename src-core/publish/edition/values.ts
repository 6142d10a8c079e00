import type { Element } from 'hast'
import { parseInlineValue } from '../../book/inline-value'
import { element, isElement, rawText, textNode, withoutSpace } from '../../book/section/tree'
import { quoteValue, type Quote } from '../../character/quote'
import type { Rules } from '../../rules/model'
import type { ResolveContext } from './context'

/** Works out an inline value, given the code between its backticks. */
export function quoteCode(rules: Rules, code: string): Quote | undefined {
  const value = parseInlineValue(code)
  return value && quoteValue(rules, value)
}

/** A broken value stays as it was typed. */
export function inlineValue(node: Element, context: ResolveContext): Element | undefined {
  if (!('dataValue' in node.properties)) return undefined
  const code = rawText(node.children)
  const quote = quoteCode(context.rules, code)
  const properties = { ...node.properties, className: ['value'], dataValue: code }
  return quote && element('span', properties, [textNode(quote.text)])
}

/** A paragraph that holds only `odds(…)` or `chart(…)` is replaced by a table of those odds. */
export function odds(paragraph: Element, context: ResolveContext): Element | undefined {
  const [only, ...others] = withoutSpace(paragraph.children)
  const code = isElement(only) && others.length === 0 ? only.properties.dataValue : undefined
  const found = code ? quoteCode(context.rules, String(code))?.odds : undefined
  if (!found) return undefined

  const { caption, columns, rows, bars } = found
  const row = (tagName: string, texts: string[], last: Element[]): Element => {
    const cells = texts.map((text) => element(tagName, { align: 'right' }, [textNode(text)]))
    const chartCell = bars ? [element(tagName, { className: ['bar-cell'] }, last)] : []
    return element('tr', {}, [...cells, ...chartCell])
  }
  const body = rows.map((texts, at) => row('td', texts, [bar(bars?.[at] ?? 0)]))
  const table = element('table', { className: ['odds'] }, [
    element('caption', {}, [textNode(caption)]),
    element('thead', {}, [row('th', columns, [])]),
    element('tbody', {}, body),
  ])
  return element('div', { ...paragraph.properties, className: ['table-frame'], tabIndex: 0 }, [
    table,
  ])
}

function bar(length: number): Element {
  const share = Number(length.toFixed(4))
  return element('span', { className: ['bar'], dataShare: share, style: `--share:${share}` }, [])
}
