const ESCAPED = /["\\\p{Cc}\u2028\u2029]|\p{Cs}/gu

/**
 * A Typst string. It is the only way in which a book's text enters a source, so nothing that a
 * writer types is ever read as markup or code.
 */
export function literal(text: string): string {
  return `"${text.replace(ESCAPED, escaped)}"`
}

function escaped(character: string): string {
  if (character === '"' || character === '\\') return `\\${character}`
  return character === '\n' ? '\\n' : ' '
}

export function optional(text: string | undefined): string {
  return text === undefined ? 'none' : literal(text)
}

/** A Typst array of expressions. */
export function array(items: (string | number)[]): string {
  return `(${items.map((item) => `${item},`).join('')})`
}

/** A Typst dictionary of expressions. */
export function dictionary(fields: Record<string, string | number | boolean>): string {
  return array(Object.entries(fields).map(([name, value]) => `${name}:${value}`))
}
