/**
 * Stands alone on a line that was taken out, so that later lines keep their numbers. Unicode
 * reserves this code point for such use inside a program.
 */
export const CUT_LINE = '\ufdd0'

/** The text as it is parsed or sent. */
export function withoutCutLines(text: string): string {
  return text.includes(CUT_LINE) ? text.replace(/^\ufdd0(?:\n|$)/gm, '') : text
}

/** For each line of `withoutCutLines(text)`, its number in `text`. */
export function keptLineNumbers(text: string): number[] {
  return text.split('\n').flatMap((line, index) => (line === CUT_LINE ? [] : index + 1))
}
