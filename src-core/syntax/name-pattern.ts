/** The lower-case words that end a name. With a capital they are part of it. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  'and as by costing default else except from hoping in is or saying starting then to up when where'.split(
    ' ',
  ),
)

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`
const WORD = String.raw`${LETTER}+(?:(?<=[\p{L}\p{M}])['’-](?=\p{L})${LETTER}+)*`
const STOP_WORD = String.raw`(?:${[...STOP_WORDS].join('|')})(?!${LETTER}|['’-]\p{L})`

/** Matches the name that a text starts with. Each copy of `WORD` in it would be slow to compile. */
export const LEADING_NAME = new RegExp(
  String.raw`^(?=\p{L})(?!\p{Ll})(?:(?:^|[^\S\n]+(?!${STOP_WORD}))${WORD})+`,
  'u',
)

/** A name as the rules must spell it, with capitals on any keywords; nothing if it needs quotes. */
export function asRulesName(name: string): string | undefined {
  const spelled = name.replace(/\S+/g, (word, offset: number) =>
    offset === 0 || STOP_WORDS.has(word) ? word.charAt(0).toUpperCase() + word.slice(1) : word,
  )
  return LEADING_NAME.exec(spelled)?.[0] === spelled ? spelled : undefined
}

export function quotedIfOdd(name: string): string {
  return asRulesName(name) ?? `"${name}"`
}
