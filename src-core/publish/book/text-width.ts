import type { Theme } from '../theme/theme'
import type { MeasureInTypst } from './model'
import { typstArray, typstString } from './typst-values'

/** A font's widths, in ems. They are of its bold, so that text which is let in is sure to fit. */
export interface FontWidths {
  /** By character code. */
  ascii: number[]
  /** An average capital's, which stands in for accented, Greek and Cyrillic letters. */
  capital: number
}

export type PaperFontWidths = Record<keyof Theme['paperFonts'], FontWidths>

/** Scripts in which a line may break between any two characters, each a full em wide. */
const UNSPACED = '\\u2e80-\\ud7af\\uf900-\\ufaff\\uff00-\\uffef'
const UNBREAKABLE = new RegExp(`[${UNSPACED}]|[^ \\n\\t${UNSPACED}]+`, 'g')
const FULL_WIDTH = 0x2000
/** A word that must be cut is cut this often, in ems, so that it can fill each line. */
const LONGEST_PIECE = 8

/** Has Typst measure each of a theme's fonts. */
export function measureFonts(fonts: Theme['paperFonts'], measure: MeasureInTypst): PaperFontWidths {
  const measured = Object.entries(fonts).map(([role, stack]) => {
    // Control characters count as spaces, and a plain space would measure nothing when alone.
    const ascii = measure(`
      #set text(font: ${typstArray(stack.map(typstString))}, size: 1pt, weight: 700, overhang: false)
      #let letters = range(127).map(code => if code > 32 { str.from-unicode(code) } else { "\\u{a0}" })
      #context [#metadata(letters.map(letter => measure(letter).width.pt()))<answer>]`)
    const capitals = ascii.slice('A'.charCodeAt(0), 'Z'.charCodeAt(0) + 1)
    const capital = capitals.reduce((total, each) => total + each) / capitals.length
    return [role, { ascii, capital }]
  })
  return Object.fromEntries(measured) as PaperFontWidths
}

/** About how wide text is, in ems. */
export function emsOf(text: string, { ascii, capital }: FontWidths): number {
  let ems = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    ems += ascii[code] ?? (code < FULL_WIDTH ? capital : 1)
  }
  return ems
}

export function widestWord(text: string, font: FontWidths): number {
  const words = text.match(UNBREAKABLE) ?? []
  return words.reduce((most, word) => Math.max(most, emsOf(word, font)), 0)
}

/** Cuts text inside each word that is wider than `ems`, which Typst would run past the margin. */
export function cutLongWords(text: string, ems: number, font: FontWidths): string[] {
  const pieces: string[] = []
  let from = 0
  for (const { 0: word, index } of text.matchAll(UNBREAKABLE)) {
    if (emsOf(word, font) <= ems) continue
    let width = 0
    for (const { 0: letter, index: offset } of word.matchAll(/\P{M}\p{M}*/gu)) {
      width += emsOf(letter, font)
      if (width <= Math.min(ems, LONGEST_PIECE) || offset === 0) continue
      pieces.push(text.slice(from, index + offset))
      from = index + offset
      width = emsOf(letter, font)
    }
  }
  return [...pieces, text.slice(from)]
}
