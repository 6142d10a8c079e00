import type { RootContent } from 'mdast'
import type { Code, Construct, State } from 'micromark-util-types'
import type { Plugin } from 'unified'
import { visit } from 'unist-util-visit'

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    pattern: 'pattern'
  }
}

/** The parser pads a tab to its stop with these, which take up no room in the source. */
const TAB_FILLER = -1
const BACKTICK = '`'.charCodeAt(0)

/** Syntax that fits on one line. The parser looks for it only outside code and raw HTML. */
export interface SyntaxPattern {
  /** `flow` takes a whole line; `text` stands among words. */
  level: 'flow' | 'text'
  /** The characters that a match can start with. */
  starts: string
  /** Must be sticky. */
  match: RegExp
  /** What a text must show for the pattern to be tried. Without it, one of `starts` will do. */
  sign?: RegExp
  /** `false` for a line that cannot end the paragraph above it. */
  interrupts?: boolean
  toNode(found: RegExpExecArray): RootContent
}

/** Teaches remark-parse the patterns, for one source text. */
export const remarkPatterns: Plugin<[SyntaxPattern[], string]> = function (patterns, source) {
  const nodes = new Map<number, RootContent>()
  const syntax: Record<SyntaxPattern['level'], Record<number, Construct[]>> = { flow: {}, text: {} }
  for (const pattern of patterns) {
    for (const start of pattern.starts) {
      const constructs = (syntax[pattern.level][start.charCodeAt(0)] ??= [])
      constructs.push(toConstruct(pattern, source, nodes))
    }
  }
  const data = this.data()
  data.micromarkExtensions?.push(syntax)
  data.fromMarkdownExtensions?.push({
    enter: {
      pattern(token) {
        const node = nodes.get(token.start.offset)
        if (!node) throw new Error('A pattern token has no node')
        this.enter(node, token)
        this.exit(token)
        if ('children' in node) visit(node, (inner) => void (inner.position ??= node.position))
      },
    },
  })
}

function toConstruct(
  pattern: SyntaxPattern,
  source: string,
  nodes: Map<number, RootContent>,
): Construct {
  return {
    // The parser's own reading of code assumes that nothing starts within a run of backticks.
    ...(pattern.starts === '`' && { previous: (code) => code !== BACKTICK }),
    tokenize(effects, ok, nok) {
      if (this.interrupt && pattern.interrupts === false) return nok
      const start = this.now().offset
      pattern.match.lastIndex = start
      const found = pattern.match.exec(source)
      // The parser must be given each line end as a token of its own.
      if (!found || found[0].includes('\n')) return nok
      const inside = (code: Code): State | undefined => {
        if (this.now().offset >= start + found[0].length && code !== TAB_FILLER) {
          effects.exit('pattern')
          nodes.set(start, pattern.toNode(found))
          return ok(code)
        }
        // The match ran past the end of a table cell or a heading.
        if (code === null) return nok(code)
        effects.consume(code)
        return inside
      }
      return (code) => {
        effects.enter('pattern')
        return inside(code)
      }
    },
  }
}
