import type { Element, Root, Text } from 'hast'
import { plainText } from '../../book/section/tree'
import { readDiceSum, sumText } from '../../dice/dice-sum'
import type { Dice } from '../../dice/notation'
import { wrapText, type Wrap } from '../wrap-text'
import { readDice } from '../../dice/roll'

const DIGIT = '[0-9０-９]'
const LETTER = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{Nd}_]'
/** In `1d6 + 2d4` and `d6 + 1/2`, what follows the sign is no bonus. */
const BONUS = `[ \\u00a0]?[-+−–＋－][ \\u00a0]?${DIGIT}+(?!${LETTER}|[/.,]${DIGIT})`
const USUAL = `${DIGIT}*[dDｄＤ](?:${DIGIT}+|[%％])`
/** German and Russian dice. A W needs its count, since `W6` is as likely a room on a map. */
const TRANSLATED = '(?:\\d+[wW]|\\d*[кд])(?:100|10|12|20|66|[3468])'
const DICE = new RegExp(`(?<!${LETTER})(?:${USUAL}|${TRANSLATED})(?:${BONUS}|(?!${LETTER}))`, 'gu')
const SPACE = '[ \\u00a0]?'
/** A unit may follow at once, as in `d6 x 100gp`. */
const TIMES = `${SPACE}[x×*]${SPACE}(?:\\d{1,3}(?:[,. \\u00a0\\u202f]\\d{3})+|\\d+)(?![dDwWкд/.,]?\\d)`
const THROW = `(?:${USUAL}|${TRANSLATED}|\\d+dF)(?:(?:k[hl]?|d[hl])\\d*)?(?:${TIMES}|(?!${LETTER}))`
const SUM = new RegExp(`(?<!${LETTER})${THROW}(?:${SPACE}[+＋]${SPACE}${THROW}|${BONUS})*`, 'gu')
const SIGNED_NUMBER = /[-+−–]\d\d?/
const TO_HIT =
  'to hit|pour toucher|al ataque|a impactar|para acertar|al tiro per colpire|per colpire|zum Treffen|к попаданию'
const ATTACK = new RegExp(
  `(?<!${LETTER})(${SIGNED_NUMBER.source}) (?:${TO_HIT})(?! (?:points?|dice|die))(?!${LETTER})|(?<=Attack Roll: ?)(${SIGNED_NUMBER.source})`,
  'gu',
)
/** Most text has no dice, and this says so many times faster. */
const SIGN_OF_DICE = /[dDｄＤwWкд][0-9０-９%％F]/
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

/** Wraps dice outside links and code in `span[dataDice]`, whose value `readDiceSum` reads. */
export function markDice(content: Root): Root {
  return wrapText(content, CLOSED, (text, parents) =>
    [...sumsIn(text.value), ...attacksIn(text, parents)]
      .sort((a, b) => a.start - b.start)
      .filter(({ start }, at, all) => start >= (all[at - 1]?.end ?? 0)),
  )
}

function sumsIn(text: string): Wrap[] {
  if (!SIGN_OF_DICE.test(text)) return []
  return [...text.matchAll(SUM)].flatMap(({ 0: written, index }) => wrapOf(written, index, written))
}

/** A bonus to hit is added to a d20 in every game that prints it so. */
function attacksIn(text: Text, parents: Element[]): Wrap[] {
  if (!SIGNED_NUMBER.test(text.value)) return []
  const siblings = parents.at(-1)?.children ?? []
  const label = /^\s*[-+−–]/.test(text.value)
    ? plainText(siblings.slice(0, siblings.indexOf(text)).slice(-1))
    : ''
  return [...(label + text.value).matchAll(ATTACK)].flatMap(
    ({ 0: written, 1: bonus, 2: labelled, index }) =>
      index < label.length ? [] : wrapOf(written, index - label.length, `1d20${bonus ?? labelled}`),
  )
}

function wrapOf(written: string, start: number, notation: string): Wrap[] {
  const sum = readDiceSum(notation)
  if (!sum || sum.some(({ dice }) => dice?.sides === 1)) return []
  return [
    { start, end: start + written.length, tagName: 'span', properties: { dataDice: sumText(sum) } },
  ]
}
