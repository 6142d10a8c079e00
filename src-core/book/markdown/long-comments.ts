/** Left for the parser, which knows better where code is. */
export const SHORT_COMMENT = /%%[^\n]{0,2000}?%%/

const FENCE = /^[ \t>]*(`{3,}|~{3,})[^`\n]*\n[^]*?(?:^[ \t>]*\1|(?![^]))/
const CODE_OR_COMMENT = new RegExp(
  `${FENCE.source}|\`[^\`\\n]*\`|${SHORT_COMMENT.source}|(?<!\\S)%%([^]*?)%%`,
  'gm',
)

/**
 * Blanks Obsidian's `%%` comments of several lines, which may hold headings and so cannot wait for
 * the parser. Every line stays, with its quote marks, so that a callout around one stays whole.
 */
export function withoutLongComments(text: string): string {
  if (!text.includes('%%')) return text
  return text.replace(CODE_OR_COMMENT, (found, _, comment: string | undefined) =>
    comment === undefined ? found : (comment.match(/\n(?:[ \t]*>)*/g) ?? []).join(''),
  )
}
