import type { Page } from './front-matter'

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'])
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu
const SAMPLE = { pages: 8, letters: 1000 }

/** By the book's language, or if it states none, by most of the letters that it starts with. */
export function runsRightToLeft(language: string | undefined, pages: Page[]): boolean {
  const script = language && scriptOf(language)
  if (script) return RIGHT_TO_LEFT_SCRIPTS.has(script)
  const opening = pages
    .slice(0, SAMPLE.pages)
    .map(({ body }) => body.slice(0, SAMPLE.letters))
    .join('')
  const count = opening.match(RIGHT_TO_LEFT_LETTER)?.length ?? 0
  return count > 0 && count * 2 > (opening.match(/\p{L}/gu)?.length ?? 0)
}

function scriptOf(language: string): string | undefined {
  try {
    return new Intl.Locale(language).maximize().script
  } catch {
    // The setting has the look of a language code, but is none.
    return undefined
  }
}
