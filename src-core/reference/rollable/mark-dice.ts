import type { Root } from 'hast'
import type { Dice } from '../../dice/notation'
import { wrapText } from '../wrap-text'
import { readDice } from '../../dice/roll'

const DIGIT = '[0-9０-９]'
const LETTER = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{Nd}_]'
/** In `1d6 + 2d4` and `d6 + 1/2`, what follows the sign is no bonus. */
const BONUS = `[ \\u00a0]?[-+−–＋－][ \\u00a0]?${DIGIT}+(?!${LETTER}|[/.,]${DIGIT})`
const USUAL = `${DIGIT}*[dDｄＤ](?:${DIGIT}+|[%％])`
/** German and Russian dice. A W needs its count, since `W6` is as likely a room on a map. */
const TRANSLATED = '(?:\\d+[wW]|\\d*[кд])(?:100|10|12|20|66|[3468])'
const DICE = new RegExp(`(?<!${LETTER})(?:${USUAL}|${TRANSLATED})(?:${BONUS}|(?!${LETTER}))`, 'gu')
/** Most text has no dice, and this says so many times faster. */
const SIGN_OF_DICE = /[dDｄＤwWкд][0-9０-９%％]/
const CLOSED = new Set(['a', 'button', 'code', 'pre', 'summary'])

export interface FoundDice {
  start: number
  end: number
  dice: Dice
}

export function findDice(text: string): FoundDice[] {
  if (!SIGN_OF_DICE.test(text)) return []
  return [...text.matchAll(DICE)].flatMap(({ 0: written, index }) => {
    const dice = readDice(written)
    return dice && dice.sides > 1 ? { start: index, end: index + written.length, dice } : []
  })
}

/** Wraps dice outside links and code in `span[dataDice]`, whose value `readDice` reads. */
export function markDice(content: Root): Root {
  return wrapText(content, CLOSED, ({ value }) =>
    findDice(value).map(({ start, end, dice }) => {
      return { start, end, tagName: 'span', properties: { dataDice: String(dice) } }
    }),
  )
}
