import { LIMITS } from '../limits'

/** Text nested beyond the limit, at a line of the text that was being parsed. */
export class NestingError extends Error {
  constructor(public line: number) {
    super('Nested too deeply')
  }
}

interface Tree {
  type: string
  tagName?: string
  children?: Tree[]
  position?: { start: { line: number } }
}

/** These only hold their parent's content, so a writer would not count them as a level. */
const UNCOUNTED = new Set(['root', 'listItem', 'paragraph', 'li', 'p'])

const TOO_MANY_MARKERS = new RegExp(
  `^(?![-*\\t ]+$)(?:[\\t ]*(?:>|[-*+][\\t ](?=.)|\\d{1,9}[.)][\\t ])){${LIMITS.nesting + 1}}` +
    `|^(?: {${LIMITS.nesting * 4},}|\\t{${LIMITS.nesting},})(?:[-*+]|\\d+[.)]) `,
  'm',
)

/** Refuses deep quotes and lists by sight, since parsing them takes quadratic time. */
export function refuseDeepLines(text: string): void {
  const found = TOO_MANY_MARKERS.exec(text)
  if (found) throw new NestingError(text.slice(0, found.index).split('\n').length)
}

/** Builds a tree that later stages may walk by recursion. `line` is blamed if building overflows. */
export function withinNestingLimit<Built extends Tree>(build: () => Built, line: number): Built {
  try {
    const tree = build()
    refuseDeepTree(tree, 0, line)
    return tree
  } catch (error) {
    throw error instanceof RangeError ? new NestingError(line) : error
  }
}

function refuseDeepTree(node: Tree, above: number, line: number): void {
  if (!node.children) return
  const depth = UNCOUNTED.has(node.tagName ?? node.type) ? above : above + 1
  if (depth > LIMITS.nesting) throw new NestingError(node.position?.start.line ?? line)
  for (const child of node.children) refuseDeepTree(child, depth, line)
}
