const OPTIONS = { numeric: true, sensitivity: 'base' } as const

/** Alphabetical order in the book's language, or in English if it names none that is valid. */
export function collatorOf(language = 'en'): Intl.Collator {
  try {
    return new Intl.Collator(language, OPTIONS)
  } catch {
    return new Intl.Collator('en', OPTIONS)
  }
}
