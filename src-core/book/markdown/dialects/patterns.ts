import type { PhrasingContent } from 'mdast'
import { inlineTag, layoutLine, words, type InlineSign } from '../nodes'
import type { SyntaxPattern } from '../pattern-syntax'
import { markedUnshown, type UnshownKind } from '../unshown'

type ToNode = SyntaxPattern['toNode']

/** A pattern that takes a whole line. Without `toNode`, the line shows nothing. */
export function line(
  starts: string,
  match: RegExp,
  toNode: ToNode = () => layoutLine(),
): SyntaxPattern {
  const wholeLine = new RegExp(`(?:${match.source})[ \\t]*(?![^\\n])`, `y${match.flags}`)
  return { level: 'flow', starts, match: wholeLine, toNode }
}

/** A pattern among words. Without `toNode`, it shows nothing. */
export function inline(
  starts: string,
  match: RegExp,
  toNode: ToNode = () => words(''),
): SyntaxPattern {
  return { level: 'text', starts, match: new RegExp(match.source, `y${match.flags}`), toNode }
}

/** Patterns that are tried only in a text that shows the sign, which saves time on all others. */
export function given(sign: RegExp, ...patterns: SyntaxPattern[]): SyntaxPattern[] {
  return patterns.map((pattern) => ({ ...pattern, sign }))
}

export function inlineSign(value: string, says: Omit<InlineSign, 'type' | 'value'>): InlineSign {
  return { type: 'inlineSign', value, ...says }
}

/** An element between two like marks, as in `==bright==`. Each must touch the words inside. */
export function surrounded(starts: string, mark: RegExp, tagName: string): SyntaxPattern {
  return inline(starts, mark, ({ 0: typed, index, input }) => {
    const closes = /\S/.test(input.charAt(index - 1))
    const opens = /\S/.test(input.charAt(index + typed.length))
    const wrap = (children: PhrasingContent[]): PhrasingContent[] => [inlineTag(tagName, children)]
    return inlineSign(typed, { pair: { name: typed, closes, ...(opens && { wrap }) } })
  })
}

/** Markup that stays as it is typed, with a warning. */
export function leftAsTyped(starts: string, match: RegExp, kind: UnshownKind): SyntaxPattern {
  return inline(starts, match, ([typed]) =>
    markedUnshown({ type: 'inlineCode', value: typed.replace(/^`|`$/g, '') }, kind),
  )
}

/** Stands for an icon whose font a book does not have. */
export function namedIcon(name: string): PhrasingContent {
  const label = name.replace(/[_-]+/g, ' ').trim()
  return markedUnshown(inlineTag('small', [words(label)], { dataIcon: '' }), 'icon')
}
