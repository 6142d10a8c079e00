const MOST_NAMED = 12

/** The different characters beyond ASCII that leave ink by themselves. */
export function unusualLetters(texts: string[]): string[] {
  const all = new Set(texts.flatMap((text) => text.match(/[^\0-\x7f]/gu) ?? []))
  return [...all].filter((each) => !/[\p{M}\p{Z}\p{Cf}]/u.test(each))
}

/** One warning that names the letters which no font has, or none if there are none. */
export function missingLetterWarnings(missing: string[]): string[] {
  if (missing.length === 0) return []
  const named = missing.slice(0, MOST_NAMED).map((letter) => {
    const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
    return `${letter} (U+${code})`
  })
  const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : ''
  return [
    `No font on this computer has ${named.join(', ')}${more}. Each prints as an empty box. Install a font that has them, such as one of the Noto family.`,
  ]
}
