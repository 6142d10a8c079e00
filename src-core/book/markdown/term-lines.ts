import type { PhrasingContent } from 'mdast'
import { words } from './nodes'

const endsTerm = (node: PhrasingContent): boolean => node.type === 'inlineSign' && !!node.endsTerm
const isBlank = (node: PhrasingContent): boolean => node.type === 'text' && node.value.trim() === ''

/**
 * Homebrewery's `Term :: text`, as a line of its own that opens with the term in bold. A line that
 * opens with `::` is text for the term above it.
 */
export function joinTermLines(paragraph: PhrasingContent[]): PhrasingContent[] {
  if (!paragraph.some(endsTerm)) return paragraph
  const lines = linesOf(paragraph)
  const opensWithMark = (line: PhrasingContent[] = []): boolean => line.slice(0, 1).some(endsTerm)
  return lines.flatMap((line, index) => {
    const at = line.findIndex(endsTerm)
    const isTermAlone =
      at < 0 && !opensWithMark(lines[index - 1]) && opensWithMark(lines[index + 1])
    const followsTerm = at === 0 && !lines[index - 1]?.some(endsTerm)
    const startsLine = (at >= 0 && !followsTerm) || isTermAlone
    const lineEnd: PhrasingContent = startsLine
      ? { type: 'break' }
      : words(followsTerm ? ' ' : '\n')
    const before = index === 0 ? [] : [lineEnd]
    if (at < 0) return [...before, ...(isTermAlone ? inBold(line) : line)]
    const text = trimmed(line.slice(at + 1))
    return [...before, ...(at === 0 ? [] : [...inBold(line.slice(0, at)), words(' ')]), ...text]
  })
}

function linesOf(nodes: PhrasingContent[]): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]]
  for (const node of nodes) {
    if (node.type === 'break') lines.push([])
    else if (node.type !== 'text') lines.at(-1)?.push(node)
    else {
      node.value.split('\n').forEach((value, index) => {
        if (index > 0) lines.push([])
        if (value !== '') lines.at(-1)?.push(words(value))
      })
    }
  }
  return lines
}

function inBold(term: PhrasingContent[]): PhrasingContent[] {
  const children = trimmed(term)
  const [first] = children
  if (!first || first.type === 'strong') return children
  return [{ type: 'strong', children, position: first.position }]
}

function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node, index): PhrasingContent[] => {
    const [isFirst, isLast] = [index === 0, index === nodes.length - 1]
    if (node.type !== 'text' || !(isFirst || isLast)) return [node]
    if (isBlank(node)) return []
    const value = isFirst ? node.value.trimStart() : node.value
    return [words(isLast ? value.trimEnd() : value)]
  })
}
