import type { Paper } from '@core/publish/sheet/print-options'

/** From the paper sizes of the Unicode CLDR. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

export function defaultPaper(locale: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4'
}
