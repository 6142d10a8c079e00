import { diagnostic, type Diagnostic } from '../common/diagnostic'
import { runsRightToLeft } from './direction'
import { basesNamedIn } from './extends-setting'
import { didYouMean } from '../common/names'
import { settingTexts, type Page } from './front-matter'
import type { BookInfo } from './model'
import { resolvePath, titleOf, withoutExtension } from './paths'
import { slugOf } from './slug'

/** Each lists files of the book, and is read where it matters. */
const LISTS = ['chapters', 'characters', 'gm']

export const SETTINGS = [
  ...'id title version description credits language decimals accent cover rules'.split(' '),
  ...LISTS,
  'extends',
]

const FORMS: Partial<Record<keyof BookInfo, { form: RegExp; remedy: string }>> = {
  id: {
    form: /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u,
    remedy: 'Use letters, digits and hyphens, as in "my-game".',
  },
  language: {
    form: /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i,
    remedy: 'Use a language code, as in "en" or "pt-BR".',
  },
  decimals: {
    form: /^(?:point|comma)$/,
    remedy: 'Write "point" if a half is 0.5 in this book, or "comma" if it is 0,5.',
  },
  rules: { form: /^(?:shown|folded)$/, remedy: 'Write "shown" or "folded".' },
  accent: { form: /^#(?:[\da-f]{3}){1,2}$/i, remedy: 'Use a colour in hex, as in "#8a2b3c".' },
}

export function isBookPage({ path }: { path: string }): boolean {
  return withoutExtension(path).toLowerCase() === 'book'
}

/** The file whose front matter describes the book. */
export function frontPageOf<File extends { path: string }>(files: File[]): File | undefined {
  return files.find(isBookPage) ?? (files.length === 1 ? files[0] : undefined)
}

/**
 * What `book.md` says of the book. A book of one file may say it there instead; since that front
 * matter may be meant for another tool, what does not fit is passed over in silence.
 */
export function readBookInfo(
  name: string,
  pages: Page[],
  title = titleOf(name),
): { info: BookInfo; diagnostics: Diagnostic[] } {
  const bookPage = pages.find(isBookPage)
  const page = frontPageOf(pages)
  const info: BookInfo = { id: slugOf(withoutExtension(name)) || 'book', title }
  const diagnostics: Diagnostic[] = []
  for (const [key, setting] of page?.settings ?? []) {
    if (!page || LISTS.includes(key)) continue
    if (!SETTINGS.includes(key)) {
      const remedy = didYouMean(key, SETTINGS, `The settings are ${SETTINGS.join(', ')}.`)
      const message = `A book has no setting "${key}". ${remedy}`
      diagnostics.push(diagnostic('warning', 'unknown-setting', message, setting))
      continue
    }
    if (key === 'extends' && setting.shape !== 'other') {
      info.extends = basesNamedIn(page).map(({ id }) => id)
      continue
    }
    const field = key as Exclude<keyof BookInfo, 'extends' | 'direction'>
    // An unquoted colour is a comment to YAML, but it is how people type one.
    const unquoted =
      field === 'accent' && setting.comment ? `#${setting.comment.trim().split(/\s/)[0]}` : ''
    const text = settingTexts(page, key).join(', ') || unquoted
    const { form, remedy = 'Write it as one line of text, in quotes.' } = FORMS[field] ?? {}
    if (setting.shape === 'other' || (text !== '' && form && !form.test(text))) {
      const message = `The book's ${key} cannot be used as written. ${remedy}`
      diagnostics.push(diagnostic('error', 'bad-setting', message, setting))
    } else if (text !== '') info[field] = text
  }
  if (runsRightToLeft(info.language, pages)) info.direction = 'rtl'
  // Settings near a syntax error are misread, and would only repeat it in other words.
  return { info, diagnostics: bookPage?.diagnostics.length === 0 ? diagnostics : [] }
}

/** `images` is absent when the book's pictures are not known. */
export function coverFaults(pages: Page[], images: string[] | undefined): Diagnostic[] {
  const [cover] = frontPageOf(pages)?.settings.get('cover')?.values ?? []
  if (!cover || !images || images.includes(resolvePath('', cover.text) ?? '')) return []
  const remedy = didYouMean(cover.text, images, "Copy it into the book's folder.")
  const message = `The book has no picture "${cover.text}" for its cover. ${remedy}`
  return [diagnostic('warning', 'missing-image', message, cover)]
}
