import { AmbiguousNumber, type NumberContext, readNumber } from './cell-number'
import { withoutNotes } from './notes'

/** Tells a name that must stay whole, though it holds a comma or an "and". */
export type IsName = (text: string) => boolean

/** A name is looked for across this many separators at most. */
const LONGEST_RUN = 5
/** A comma between digits belongs to a number. */
const COMMA = String.raw`[;、，；]|,(?!\d)|(?<!\d),`

/** Matches any of the words, such as "and", where it stands between two items. */
export function joinerPattern(words: string[]): string {
  const spaced = words.map((word) => word.replace(/[^\p{L}\p{M}&/ ]/gu, '')).filter(Boolean)
  return String.raw`(?<=\s)(?:${spaced.join('|')})(?=\s)`
}

/** The items of a cell such as `tall, thin and pale` or `+2/+1/0`. */
export function itemsIn(
  text: string,
  reading: NumberContext,
  joiner: string,
  isName: IsName,
): string[] {
  const isNumber = (item: string): boolean => readNumber(item, reading) !== undefined
  const listed = cutOutsideBrackets(text, COMMA, isName)
  // Only the last item is joined by a word, and a writer who uses semicolons has parted them all.
  const last = /[;；]/.test(text) ? undefined : listed.pop()
  const items = [
    ...listed,
    ...cutOutsideBrackets(last === undefined ? '' : ` ${last}`, joiner, isName),
  ]
  const [only, second] = items
  if (only === undefined || second !== undefined) return items.map(withoutNotes)
  const whole = readNumber(only, reading)
  if (whole !== undefined && !(whole instanceof AmbiguousNumber && whole.isPair)) {
    return [only]
  }
  const numbers = [/\s*\/\s*/, /\s*[,/]\s*/].map((mark) => only.split(mark))
  return numbers.find((parts) => parts.every(isNumber)) ?? [withoutNotes(only)]
}

/** The names in a cell that links to rows: `Riding, Lore and Law`. */
export function namesIn(text: string, joiner: string, isName: IsName): string[] {
  const bare = (name: string): string =>
    isName(name) ? name : withoutNotes(name.replace(/\.$/, ''))
  return cut(text, `[,;、，；+]|${joiner}`, (name) => isName(bare(name))).map(bare)
}

/** All that a cell lists, also in brackets: `Level 1 (Witch, Monk)` has `Level 1`, `Witch` and `Monk`. */
export function partsIn(text: string, joiner: string, isName: IsName): string[] {
  const finely = String.raw`${COMMA}|[()[\]（）/:：+·•|]|\.(?!\S)|\s[–—-]\s|${joiner}`
  return cutOutsideBrackets(text, COMMA, isName).flatMap((item) =>
    isName(item) ? item : cut(` ${item}`, finely, isName),
  )
}

function cutOutsideBrackets(text: string, separator: string, isName: IsName): string[] {
  return cut(text, String.raw`(?:${separator})(?![^()]{0,200}\))`, isName)
}

/** Cuts at each separator that is not inside a name. The longest name wins. */
function cut(text: string, separator: string, isName: IsName): string[] {
  const marks = [...text.matchAll(new RegExp(separator, 'giu'))]
  const starts = [0, ...marks.map((mark) => mark.index + mark[0].length)]
  const ends = [...marks.map((mark) => mark.index), text.length]
  const run = (first: number, last: number): string => text.slice(starts[first], ends[last]).trim()
  const items: string[] = []
  let first = 0
  while (first < starts.length) {
    let last = Math.min(first + LONGEST_RUN, starts.length - 1)
    while (last > first && !isName(run(first, last))) last -= 1
    items.push(run(first, last))
    first = last + 1
  }
  return items.filter(Boolean)
}
