import { StreamLanguage, syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { BookLine } from '@core/writing/edits/book-text'
import { tokensIn, type RulesToken } from '@core/syntax/line-tokens'
import { Tag, tags } from '@lezer/highlight'
import { filePath } from '../editor/file-path'
import { definitionOfLine } from '@core/syntax/statements'

export const rulesTags = {
  word: Tag.define(),
  function: Tag.define(),
  number: Tag.define(),
  text: Tag.define(),
}

export const rulesLanguage = StreamLanguage.define<{ tokens: RulesToken[]; indent: number }>({
  name: 'rules',
  startState: () => ({ tokens: [], indent: 0 }),
  token(stream, state) {
    if (stream.sol()) {
      state.tokens = tokensIn(stream.string)
      state.indent = stream.indentation() + (definitionOfLine(stream.string)?.opens ? 2 : 0)
    }
    const token = state.tokens.find(({ to }) => to > stream.pos)
    const isReached = token !== undefined && token.from <= stream.pos
    stream.pos = isReached ? token.to : (token?.from ?? stream.string.length)
    return isReached && !['name', 'mark'].includes(token.kind) ? `rules${token.kind}` : null
  },
  indent: ({ indent }) => indent,
  tokenTable: Object.fromEntries(
    Object.entries({ ...rulesTags, comment: tags.comment }).map(([kind, tag]) => [
      `rules${kind}`,
      tag,
    ]),
  ),
  languageData: { commentTokens: { line: '//' } },
})

/** The number of the line that opens the rules block around an offset. */
export function rulesFenceAt(state: EditorState, offset: number): number | undefined {
  const { number } = state.doc.lineAt(offset)
  for (let node = syntaxTree(state).resolve(offset, -1); node.parent; node = node.parent) {
    if (node.name !== 'FencedCode') continue
    const fence = state.doc.lineAt(node.from)
    const isInside = number > fence.number && !/^\s*(```|~~~)/.test(state.doc.line(number).text)
    return isInside && /(```|~~~)\s*rules\s*$/i.test(fence.text) ? fence.number : undefined
  }
  return undefined
}

export function lineAt(state: EditorState, offset: number): BookLine {
  const { number, from, text } = state.doc.lineAt(offset)
  return {
    file: state.facet(filePath),
    number,
    from,
    text,
    isRules: rulesFenceAt(state, offset) !== undefined,
  }
}
