import type { BookInfo } from '../../book/model'
import type { Theme } from '../theme/theme'
import { LEAST_SPACE } from './galley'
import { labelsFor } from './labels'
import { typstArray, typstDictionary, typstString, stringOrNone } from './typst-values'
import type { PageShape } from './paper'
import type { PaperFontWidths } from './text-width'

const LONGEST_RUNNING_HEAD = 40

/** The source of settings.typ, which tells the styles about the book, its theme and its paper. */
export function settingsFile(
  info: BookInfo,
  theme: Theme,
  fonts: PaperFontWidths,
  shape: PageShape,
): string {
  const [language = 'en', ...subtags] = (info.language ?? 'en').toLowerCase().split('-')
  const settings = typstDictionary({
    title: typstString(info.title),
    'running-title': runningHead(info.title),
    description: stringOrNone(info.description),
    language: typstString(language),
    direction: info.direction ?? 'ltr',
    region: stringOrNone(subtags.find((subtag) => /^[a-z]{2}$/.test(subtag))),
    labels: typstDictionary(labelsFor(language), typstString),
    shape: typstDictionary({ ...shape }),
    accent: rgb(theme.accent),
    'cover-ink': rgb(theme.coverInk),
    colours: typstDictionary(theme.colours, ([light]) => rgb(light)),
    fonts: typstDictionary(theme.paperFonts, (stack) => typstArray(stack.map(typstString))),
    size: `${theme.sizes.text}pt`,
    'heading-sizes': typstArray(theme.sizes.headings.map((size) => `${size}pt`)),
    'code-letter': `${fonts.code.capital}em`,
    'least-space': `${LEAST_SPACE}em`,
  })
  return `#let settings = ${settings}`
}

export function runningHead(title: string): string {
  const letters = [...title]
  const isLong = letters.length > LONGEST_RUNNING_HEAD
  return typstString(
    isLong ? `${letters.slice(0, LONGEST_RUNNING_HEAD).join('').trimEnd()}…` : title,
  )
}

function rgb(hex: string): string {
  return `rgb(${typstString(hex)})`
}
