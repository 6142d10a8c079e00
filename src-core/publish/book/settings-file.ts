import type { BookInfo } from '../../book/model'
import { labelsFor } from './labels'
import { typstArray, typstDictionary, typstString, stringOrNone } from './typst-values'
import type { PageShape } from './paper'
import { HEADING_SIZES } from './heading'

export const TEXT_SIZE = 10
const DEFAULT_ACCENT = '#7a2e22'
const LONGEST_RUNNING_HEAD = 40

/** The source of settings.typ, which tells the styles about the book and its paper. */
export function settingsFile(info: BookInfo, shape: PageShape): string {
  const [language = 'en', ...subtags] = (info.language ?? 'en').toLowerCase().split('-')
  const labels = labelsFor(language).map(([name, word]) => [name, typstString(word)])
  const settings = typstDictionary({
    title: typstString(info.title),
    'running-title': runningHead(info.title),
    description: stringOrNone(info.description),
    accent: `rgb(${typstString(info.accent ?? DEFAULT_ACCENT)})`,
    language: typstString(language),
    region: stringOrNone(subtags.find((subtag) => /^[a-z]{2}$/.test(subtag))),
    labels: typstDictionary(Object.fromEntries(labels)),
    shape: typstDictionary({ ...shape }),
    size: `${TEXT_SIZE}pt`,
    'heading-sizes': typstArray(HEADING_SIZES.map((size) => `${size}pt`)),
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
