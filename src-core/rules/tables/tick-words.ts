import { foldName } from '../../common/names'
import { withoutNotes } from './notes'

function ticks(yes: string, no: string): Map<string, boolean> {
  return new Map([
    ...yes.split(' ').map((word) => [word, true] as const),
    ...no.split(' ').map((word) => [word, false] as const),
  ])
}

/** These mean nothing else, so they make a column one of ticks. */
const PLAIN = ticks('yes true ✓ ✔ ☑ ✅', 'no false ✗ ✘ ☐ ❌')
/** These may also be a size, a compass point or a name, and are ticks only where one is needed. */
const LIKELY = ticks(
  'y j s t o 1 + √ ☒ 🗸 [x] on always ja oui si sí sì sim tak ano evet igen kyllä da да так wahr vrai vero verdadero verdadeiro はい 是 有 예',
  'n f 0 [] off never nein nee nej nei non não nao nie ne hayır nem ei nu нет ні falsch faux falso いいえ 否 無 无 아니요 아니오',
)
const CROSSES = ['x', '×', '✕', '✖']

export function plainTickIn(folded: string): boolean | undefined {
  return PLAIN.get(folded)
}

/** Reads each of a column's texts as yes or no, where it is one. */
export function tickReaderFor(texts: string[]): (text: string) => boolean | undefined {
  const words = new Set(texts.map(wordOf))
  // F is false beside T, and otherwise as likely to be fast or fire.
  const known = (word: string): boolean | undefined =>
    word === 'f' && !words.has('t') ? undefined : (PLAIN.get(word) ?? LIKELY.get(word))
  const [hasYes, hasNo] = [true, false].map((tick) => [...words].some((w) => known(w) === tick))
  // A cross marks what applies, unless the column has another way to say yes. Beside a ring it may be either.
  const cross = (hasYes && hasNo) || words.has('o') ? undefined : !hasYes
  return (text) => (CROSSES.includes(wordOf(text)) ? cross : known(wordOf(text)))
}

/** True for `No (see below)` and `No, unless mounted`, which are filled in but do not mean yes. */
export function opensWithNo(text: string): boolean {
  const [opening = ''] = text.split(/\s?[(,;:–—]|\s(?:-|unless|except)\s/, 1)
  return tickReaderFor([])(opening) === false
}

function wordOf(text: string): string {
  return foldName(withoutNotes(text)).replace(/\ufe0f|[.!]$|(?<=\[) /g, '')
}
