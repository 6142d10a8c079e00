import type { Element } from 'hast'
import { plainText, textNode } from '../tree'
import type { TypedEntryField } from './field-lines'

/** The label of whatever else a line of stats lists, such as weapons. */
const REST = 'Details'
const LONGEST_LINE = 400
const FEWEST_STATS = 2

const BETWEEN_STATS = /\s*(?:[;|·•，、]|,(?!\d{3}\b))\s*(?![^()[\]]*[)\]])/
const NUMBER = String.raw`[+−–-]?\p{Nd}[\p{Nd}/+d]*`
const WORDS = String.raw`[\p{Lu}\p{Lo}]\p{L}*\.?(?: \p{L}+)?`
const STATS = [
  // 4 HP, and 12 Armor (mail)
  new RegExp(
    String.raw`^(?<value>${NUMBER}) ?(?<label>${WORDS}|\p{Ll}{2,3})(?<note> \(.*\))?$`,
    'u',
  ),
  // AC 7 [12], and Hit dice: 2
  new RegExp(String.raw`^(?<label>${WORDS})[:：]? ?(?<value>(?:${NUMBER}|d\p{Nd}).{0,60})$`, 'u'),
  // MV near
  /^(?<label>\p{Lu}{2,5}0?)[:：]? (?<value>.+)$/u,
]

/** The fields of a line such as `4 HP, 8 STR, dagger (d6)`; none if it reads as anything else. */
export function statsIn(origin: Element): TypedEntryField[] {
  const text = plainText([origin])
  if (text.length > LONGEST_LINE || !/\p{Nd}/u.test(text) || /\p{L}{3}[.!?] \p{Lu}/u.test(text)) {
    return []
  }
  const pieces = text.replace(/\.$/, '').split(BETWEEN_STATS)
  const stats = pieces.map((piece) => STATS.map((stat) => stat.exec(piece)).find(Boolean)?.groups)
  const opening = stats.slice(0, FEWEST_STATS).filter(Boolean)
  if (opening.length < FEWEST_STATS || opening[0]?.label === opening[1]?.label) return []
  const field = (label: string, value: string): TypedEntryField => ({
    label,
    value: [textNode(value)],
    origin,
  })
  const rest = pieces.filter((piece, at) => piece && !stats[at])
  return [
    ...stats.flatMap((stat) =>
      stat ? field(stat.label ?? '', `${stat.value}${stat.note ?? ''}`) : [],
    ),
    ...(rest.length > 0 ? [field(REST, rest.join(', '))] : []),
  ]
}
