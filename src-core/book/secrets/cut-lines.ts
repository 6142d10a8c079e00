/**
 * Stands alone on a line that was taken out, so that later lines keep their numbers. Unicode
 * reserves this code point for such use inside a program.
 */
export const CUT_LINE = '\ufdd0'

/** Ends a line of a value that was put into the text, and does not count as a line end there. */
export const ADDED_LINE_END = '\ufdd2'

/** The text as it is parsed or sent. */
export function withoutCutLines(text: string): string {
  const kept = text.includes(CUT_LINE) ? text.replace(/^\ufdd0(?:\n|$)/gm, '') : text
  return kept.replaceAll(ADDED_LINE_END, '\n')
}

/** For each line of `withoutCutLines(text)`, its number in `text`. */
export function keptLineNumbers(text: string): number[] {
  return text
    .split('\n')
    .flatMap((line, index) =>
      line === CUT_LINE ? [] : line.split(ADDED_LINE_END).map(() => index + 1),
    )
}
