import type { Element, ElementContent, Root } from 'hast'
import { raw } from 'hast-util-raw'
import { sanitize } from 'hast-util-sanitize'
import type {
  Code,
  Definition,
  FootnoteDefinition,
  FootnoteReference,
  List,
  Root as Markdown,
  RootContent,
  Table,
} from 'mdast'
import { defaultHandlers, toHast, type State } from 'mdast-util-to-hast'
import { VFile } from 'vfile'
import { oncePer } from '../../common/once'
import { eachElement, element, isElement, tagged, textNode } from '../section/tree'
import { createBlankKeeper } from './blanks'
import { withinNestingLimit } from './nesting'
import { readRawPicture } from './raw-pictures'
import { SAFE_HTML } from './safe-html'
import { joinSpans } from './spanned-tables'

/**
 * One heading's Markdown as an HTML tree with source positions. Tags and attributes are safe;
 * addresses and ids are still as written, and are dealt with when links are resolved.
 */
export function toHtml(
  nodes: RootContent[],
  definitions: Definition[],
  source: string,
): ElementContent[] {
  const root: Markdown = { type: 'root', children: nodes }
  let hasRawHtml = false
  const keepBlanks = createBlankKeeper(
    source.slice(nodes[0]?.position?.start.offset, nodes.at(-1)?.position?.end.offset),
  )
  const tree = toHast(
    // The converter searches all that it is given for definitions, so it gets the rest from `root`.
    { type: 'root', children: definitions },
    {
      allowDangerousHtml: true,
      handlers: {
        root: (state) => state.wrap(state.all(root)),
        table: pipeTable,
        footnoteReference,
        footnoteDefinition,
        layoutLine: () => undefined,
        code(state, node: Code) {
          const { hProperties, ...data } = node.data ?? {}
          const block = defaultHandlers.code(state, { ...node, data })
          return { ...block, properties: { ...hProperties } }
        },
        list: (state, node: List) => listAsTyped(state, node, source),
        listItem: (state, node, list) =>
          defaultHandlers.listItem(state, node, looseness(list as List)),
        html(state, node) {
          hasRawHtml = true
          return defaultHandlers.html(state, { ...node, value: keepBlanks(node.value) })
        },
      },
    },
  )
  const blocks = (tree as Root).children as ElementContent[]
  if (!hasRawHtml) return blocks
  // HTML drops a line end after `<pre>`. If that were the code's own, its lines would be miscounted.
  eachElement(blocks, (node) => tagged(node, 'pre')?.children.unshift(textNode('\n')))
  const line = nodes.findLast((node) => node.position)?.position?.start.line ?? 1
  const parsed = withinNestingLimit(() => raw(tree, { file: new VFile() }), line)
  eachElement((parsed as Root).children as ElementContent[], readRawPicture)
  return (sanitize(parsed, SAFE_HTML) as Root).children as ElementContent[]
}

/** Unlike the default, keeps every cell as typed, so that a ragged row can be seen and mended. */
function pipeTable(state: State, node: Table): Element {
  const { headerRows } = node.data ?? {}
  const bodyStart = headerRows ?? 1
  // Obsidian's Dice Roller heads a table's first column with `dice: 1d6`.
  const corner = node.children[0]?.children[0]?.children[0]
  if (corner?.type === 'text') corner.value = corner.value.replace(/^dice: *(?=\d*d[\d%])/, '')
  const rows = node.children.map((row, index) => {
    const cells = row.children.map((cell, column) => {
      const align = node.align?.[column]
      return element(index < bodyStart ? 'th' : 'td', align ? { align } : {}, state.all(cell), cell)
    })
    return element('tr', {}, cells, row)
  })
  if (headerRows) joinSpans(node, rows)
  const groups = [
    element('thead', {}, rows.slice(0, bodyStart)),
    element('tbody', {}, rows.slice(bodyStart)),
  ]
  const dataPipe = headerRows ? 'spanned' : 'plain'
  return element('table', { ...node.data?.hProperties, dataPipe }, groups, node)
}

/** Stands in for a list, since the default asks of every item, for every item, if it is spread out. */
const looseness = oncePer((list: List): List => {
  const spread = list.spread || list.children.some((item) => item.spread)
  return { type: 'list', spread, children: [] }
})

/** Markdown renumbers a list, but on a ladder the typed numbers are the ratings. */
function listAsTyped(state: State, node: List, source: string): Element | undefined {
  if (node.children.every((item) => item.children[0]?.type === 'layoutLine')) return undefined
  const list = defaultHandlers.list(state, node)
  if (!node.ordered) return list
  const typed = node.children.map(({ position }) => {
    const offset = position?.start.offset ?? 0
    return parseInt(source.slice(offset, offset + 10), 10)
  })
  const rising = typed.every((number, index) => number > (typed[index - 1] ?? -1))
  if (rising) {
    list.children
      .filter(isElement)
      .forEach((item, index) => (item.properties.value = String(typed[index])))
  }
  return list
}

function footnoteReference(_: State, node: FootnoteReference): Element {
  const href = `#${encodeURIComponent(`^${node.identifier}`)}`
  const link = element('a', { href }, [textNode(node.label ?? node.identifier)], node)
  return element('sup', { dataFootnoteRef: '' }, [link], node)
}

/** A footnote is shown where it is written, so it belongs to one section and none is left out. */
function footnoteDefinition(state: State, node: FootnoteDefinition): Element {
  const blocks = state.all(node)
  const label = [element('sup', {}, [textNode(node.label ?? node.identifier)]), textNode(' ')]
  const [first] = blocks
  const labelled = isElement(first) && first.tagName === 'p' ? first.children : blocks
  labelled.unshift(...label)
  return element('div', { dataFootnote: '', id: `^${node.identifier}` }, blocks, node)
}
