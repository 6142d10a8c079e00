import type { Code, RootContent } from 'mdast'
import { diagnostic, type Diagnostic } from '../../common/diagnostic'

const DELIMITER_ROW = /\n[ \t>]*(?=[^\n]*\|)(?=[^\n]*--)[-|: \t]+(?![^\n])/

/** Typing slips that are valid Markdown, but swallow text or lose a table. Lines are the source's. */
export function findSlips(nodes: RootContent[], source: string): Diagnostic[] {
  return nodes.flatMap((node) => {
    if (!node.position) return []
    const { start, end } = node.position
    const place = { file: '', line: start.line, column: start.column }
    const typed = source.slice(start.offset, end.offset)
    const slip = slipIn(node, typed)
    return slip ? [diagnostic('warning', slip.code, slip.message, place)] : []
  })
}

type Slip = Pick<Diagnostic, 'code' | 'message'> | undefined

function slipIn(node: RootContent, typed: string): Slip {
  if (node.type === 'code') return unclosedFence(node, typed)
  if (node.type === 'paragraph') return brokenTable(typed)
  if (node.type !== 'html') return undefined
  const opener = /^\s*(<(?:script|style|textarea)\b)/i.exec(typed)?.[1]
  const closer = `</${opener?.slice(1).toLowerCase()}>`
  if (opener === undefined || typed.toLowerCase().includes(closer)) return undefined
  const message = `This ${opener} is never closed, so it hides the rest of the file. End it with ${closer}.`
  return { code: 'unclosed-html', message }
}

function unclosedFence(node: Code, typed: string): Slip {
  const fence = /^(?:`{3,}|~{3,})/.exec(typed)?.[0]
  if (fence === undefined) return undefined
  const lastLine = typed.slice(typed.lastIndexOf('\n') + 1).trim()
  const closed = typed.includes('\n') && lastLine.startsWith(fence) && /^(.)\1+$/.test(lastLine)
  const swallowsNext = node.lang === 'rules' && node.value.includes(`\n${fence}rules`)
  if (closed && !swallowsNext) return undefined
  const message = `This block is not closed, so it swallows the text after it. End it with a line of ${fence}.`
  return { code: 'unclosed-fence', message }
}

function brokenTable(typed: string): Slip {
  if (!typed.includes('|') || !DELIMITER_ROW.test(typed)) return undefined
  const message =
    'This is not read as a table, because its header and the line of dashes under it have different numbers of cells. Give both the same number.'
  return { code: 'broken-table', message }
}
