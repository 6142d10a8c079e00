import type { BookInfo } from '../../book/model'
import { labelsFor } from './labels'
import { array, dictionary, literal, optional } from './literal'
import type { PageShape } from './paper'
import { HEADING_SIZES } from './heading'

export const TEXT_SIZE = 10
const DEFAULT_ACCENT = '#7a2e22'
const LONGEST_RUNNING_HEAD = 40

/** The Typst source from which the styles learn of the book and its paper. */
export function settingsFile(info: BookInfo, shape: PageShape): string {
  const [language = 'en', ...subtags] = (info.language ?? 'en').toLowerCase().split('-')
  const labels = labelsFor(language).map(([name, word]) => [name, literal(word)])
  const settings = dictionary({
    title: literal(info.title),
    'running-title': runningHead(info.title),
    description: optional(info.description),
    accent: `rgb(${literal(info.accent ?? DEFAULT_ACCENT)})`,
    language: literal(language),
    region: optional(subtags.find((subtag) => /^[a-z]{2}$/.test(subtag))),
    labels: dictionary(Object.fromEntries(labels)),
    shape: dictionary({ ...shape }),
    size: `${TEXT_SIZE}pt`,
    'heading-sizes': array(HEADING_SIZES.map((size) => `${size}pt`)),
  })
  return `#let settings = ${settings}`
}

export function runningHead(title: string): string {
  const letters = [...title]
  const isLong = letters.length > LONGEST_RUNNING_HEAD
  return literal(isLong ? `${letters.slice(0, LONGEST_RUNNING_HEAD).join('').trimEnd()}…` : title)
}
