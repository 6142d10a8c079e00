const ESCAPED = /["\\\p{Cc}\u2028\u2029]|\p{Cs}/gu

/**
 * A Typst string. It is the only way in which a book's text enters a source, so nothing that a
 * writer types is ever read as markup or code.
 */
export function typstString(text: string): string {
  return `"${text.replace(ESCAPED, escaped)}"`
}

function escaped(character: string): string {
  if (character === '"' || character === '\\') return `\\${character}`
  return character === '\n' ? '\\n' : ' '
}

export function stringOrNone(text: string | undefined): string {
  return text === undefined ? 'none' : typstString(text)
}

/** A Typst array of expressions. */
export function typstArray(items: (string | number)[]): string {
  return `(${items.map((item) => `${item},`).join('')})`
}

/** A Typst dictionary. `write` gives the expression for each value. */
export function typstDictionary<Value>(
  fields: Record<string, Value>,
  write: (value: Value) => string = String,
): string {
  return typstArray(Object.entries(fields).map(([name, value]) => `${name}:${write(value)}`))
}
