import { oncePerText } from '../common/once'

/** Scripts that are written without spaces between words. */
const UNSPACED_LETTER =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ーｰﾞﾟ\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}'
const UNSPACED = new RegExp(`[${UNSPACED_LETTER}]`, 'u')
/** Scripts that space their words, but join particles, articles or prepositions to them. */
const JOINING = /[\p{sc=Hangul}\p{sc=Hebrew}\p{sc=Arabic}]/u
const RUN = new RegExp(
  `[${UNSPACED_LETTER}][${UNSPACED_LETTER}\\p{M}]*|(?:(?![${UNSPACED_LETTER}])[\\p{L}\\p{N}][\\p{M}\\u00ad]*)+`,
  'gu',
)
/** Most text has no other letters than these, and is cut many times faster for it. */
const BEYOND_ASCII = /[^\t-~\u00a0\u2010-\u2027\u2212×]/
const ASCII_RUN = /[a-z\d]+/gi
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
}

const VARIANT_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g')
/** Accents, the vowel points of Hebrew and Arabic, the Arabic stretch and the soft hyphen. */
const OPTIONAL_MARK = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]|\u0640|\u00ad/g

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

export interface WordToken {
  /** Without case, accents or width. */
  word: string
  start: number
  end: number
}

export function isUnspaced(text: string): boolean {
  return BEYOND_ASCII.test(text) && UNSPACED.test(text)
}

/** In this text's script a word may stand inside a longer run of letters. */
export function hasInnerWords(text: string): boolean {
  return BEYOND_ASCII.test(text) && (UNSPACED.test(text) || JOINING.test(text))
}

/** The text's words, where a stretch of an unspaced script counts as one. */
export function runsOf(text: string): WordToken[] {
  const ascii = !BEYOND_ASCII.test(text)
  const pattern = ascii ? ASCII_RUN : RUN
  const runs: WordToken[] = []
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const word = ascii ? found[0].toLowerCase() : foldWord(found[0])
    runs.push({ word, start: found.index, end: pattern.lastIndex })
  }
  return runs
}

/** The words of `runsOf`, with a space before and after each. */
export function foldText(text: string): string {
  const runs = BEYOND_ASCII.test(text)
    ? text.match(RUN)?.map(foldWord)
    : text.toLowerCase().match(ASCII_RUN)
  return ` ${runs?.join(' ') ?? ''} `
}

export function tokensOf(text: string): WordToken[] {
  if (!isUnspaced(text)) return runsOf(text)
  return runsOf(text).flatMap((run) => {
    if (!isUnspaced(run.word)) return run
    return Array.from(segmenter.segment(text.slice(run.start, run.end)), ({ segment, index }) => ({
      word: foldWord(segment),
      start: run.start + index,
      end: run.start + index + segment.length,
    }))
  })
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).map(({ word }) => word)
}

/** A form that a word shares with its regular plural. It need not be a word itself. */
export function stemOf(word: string): string {
  if (word.length < 4 || !/[sefy]$/.test(word)) return word
  return word
    .replace(/(?<=..)(?:ies|ie|y)$/, 'i')
    .replace(/(?<=l|ar|ie)ves$/, 'f')
    .replace(/(?<=s|x|ch|sh)es?$|(?<![su])s$/, '')
}

/** The key under which a name and its plural are the same name. */
export const nameKey = oncePerText((name) => wordsOf(name).map(stemOf).join(' '))

function foldWord(word: string): string {
  if (!BEYOND_ASCII.test(word)) return word.toLowerCase()
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARK, '')
    .replace(VARIANT_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC')
}
