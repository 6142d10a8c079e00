const LINE_END = /\r\n?/g

/** A file's text as it is parsed and edited: no byte-order mark, and `\n` between lines. */
export function plainLines(saved: string): string {
  return saved.replace(/^\ufeff+/, '').replace(LINE_END, '\n')
}
