const LINE_END = /\r\n?/g

/** A file's text as it is parsed and edited: no byte-order mark, and `\n` between lines. */
export function plainLines(saved: string): string {
  const text = saved.replace(/^\ufeff+/, '')
  // Looking for one character is many times faster than a pattern that finds nothing.
  return text.includes('\r') ? text.replace(LINE_END, '\n') : text
}

export function countLineEnds(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count += 1
  return count
}
