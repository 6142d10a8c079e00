import type { Book, BookInfo } from '../../book/model'
import { baseOf } from '../../book/layers'
import { oncePer } from '../../common/once'

/**
 * The mark before a number's fraction. It is `undecided` in a book whose language uses the comma,
 * until its `decimals` setting says, and `unstated` in a book that names no language.
 */
export type NumberStyle = 'point' | 'comma' | 'undecided' | 'unstated'

/** How a book writes numbers and lists. */
export interface Conventions {
  /** House rules and their base may differ. */
  styleIn(file: string): NumberStyle
  /** The words that join a list's last item, in English and in the book's language. */
  and: string[]
  or: string[]
}

export const SET_DECIMALS = `To say how this book writes numbers, add "decimals: comma" (a half is 0,5) or "decimals: point" (a half is 0.5) to its settings.`

export const conventionsOf = oncePer(({ info, layers }: Book): Conventions => {
  const own = styleOf(info)
  const bases = (layers?.bases ?? []).map((base) => {
    const style = styleOf(base)
    return { id: base.id, style: style === 'undecided' && info.decimals ? own : style }
  })
  const locales = [info, ...(layers?.bases ?? [])].flatMap(({ language }) => localeOf(language))
  const joiners = (type: Intl.ListFormatType): string[] =>
    locales.flatMap((locale) =>
      new Intl.ListFormat(locale, { type })
        .formatToParts(['A', 'B'])
        .flatMap((part) => (part.type === 'literal' ? part.value.trim() || [] : [])),
    )
  return {
    styleIn: (file) => baseOf(bases, file)?.style ?? own,
    and: ['and', '&', ...joiners('conjunction')],
    or: ['or', 'and/or', ...joiners('disjunction')],
  }
})

/** How the book itself writes numbers, whatever its bases do. */
export const numberStyleOf = oncePer(({ info }: Book): NumberStyle => styleOf(info))

function styleOf({ decimals, language }: BookInfo): NumberStyle {
  if (decimals === 'point' || decimals === 'comma') return decimals
  const [locale] = localeOf(language)
  if (locale === undefined) return 'unstated'
  const half = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).format(0.5)
  return half.includes(',') ? 'undecided' : 'point'
}

/** Empty for a language that Intl lacks, where it would use the computer's own instead. */
function localeOf(language: string | undefined): string[] {
  // A setting may have parts that Intl refuses, and only these decide how numbers are written.
  const [tag] =
    /^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?(?=-|$)/i.exec(language ?? '') ?? []
  return tag ? Intl.NumberFormat.supportedLocalesOf(tag) : []
}
