// The parser reads most text three times: for its blocks, for link definitions, and for marks among
// its words. These spare it the passes that would find nothing, and leave the tree as it would be.
import type { Construct, Extension, Resolver, State } from 'micromark-util-types'

/** Cannot open a link definition, and is cut off by a blank line or by the end of the text. */
const LONE_LINE = /[^\s[][^\n]*(?=\n\n|\n?$)/y

/** The parser's code for `\n`. */
const LINE_FEED = -4
const SPACE = 32

/** Reads a paragraph of one line at once, when no other block has claimed the line. */
export function loneLineSyntax(source: string): Extension {
  const loneLine: Construct = {
    add: 'after',
    resolve: skipPlainText(source),
    tokenize(effects, ok, nok) {
      LONE_LINE.lastIndex = this.now().offset
      if (this.interrupt || !LONE_LINE.test(source)) return nok
      const inside: State = (code) => {
        if (code !== null && code !== LINE_FEED) {
          effects.consume(code)
          return inside
        }
        effects.exit('chunkText')
        effects.exit('paragraph')
        effects.exit('content')
        return ok(code)
      }
      return (code) => {
        effects.enter('content')
        effects.enter('paragraph')
        effects.enter('chunkText', { contentType: 'text' })
        return inside(code)
      }
    },
  }
  return { flow: { null: loneLine } }
}

/** Gives a resolver that takes a line's or a cell's text as it stands, if no syntax can start in it. */
export function skipPlainText(source: string): Resolver {
  return (events, { parser }) => {
    const isPlain = (start: number, end: number): boolean => {
      let at = start
      while (at < end && !parser.constructs.text[source.charCodeAt(at)]) at += 1
      return at === end && source.charCodeAt(end - 1) > SPACE
    }
    events.forEach(([step, token], index) => {
      if (step !== 'enter' || token.type !== 'chunkText' || token.next || token.previous) return
      const exit = events[index + 1]
      if (!exit || !isPlain(token.start.offset, token.end.offset)) return
      token.type = 'data'
      token.contentType = undefined
      // A cell's text is entered as its first word and left as its last.
      exit[1] = token
    })
    return events
  }
}
