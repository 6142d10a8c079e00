/** A line as its writer meant it: the pieces of a hard-wrapped one are joined again. */
export interface ImportedLine {
  /** With its indent, and without trailing spaces. */
  raw: string
  /** Trimmed. */
  text: string
  /** The typed lines that it was made from. */
  original: string
  afterBlank: boolean
}

export const ENDS_SENTENCE = /[.!?…。！？]["'”’)\]]*$/
export const BULLET = /^(?:[-*+–—]\s+|[•◦▪▫●○■‣·\uf0b7\uf0a7]\s*)(?=\S)/
export const RULE = /^(?:[-=_*~─═] {0,3}){3,}$/
export const PAGE_BREAK = /^\\(?:page|column)(?:break)?(?:[nN]um)?$/

const STARTS_ITEM = /^\d{1,3}(?:[.):]\s|\s?[-–]\s?\d+\s+\p{Lu})/u
const STARTS_TERM = /^\p{Lu}[^\s.,:]*(?: [^\s.,:]+){0,4}(?:: | ?--| [-–—] )/u
export const HAS_COLUMNS = /\S(?:\t| {3})|\|/
const WIDEST_WRAP = 135

export function readLines(text: string): ImportedLine[] {
  const lines: ImportedLine[] = []
  let afterBlank = true
  for (const original of text.replace(/^\ufeff/, '').split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/)) {
    const raw = original
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(/[^\S\t]|[^\P{Cc}\t]/gu, ' ')
      .trimEnd()
    if (raw !== '') lines.push({ raw, text: raw.trim(), original, afterBlank })
    afterBlank = raw === ''
  }
  return unwrap(lines)
}

export function wordCount(text: string): number {
  return text.split(/\s+/).length
}

function unwrap(lines: ImportedLine[]): ImportedLine[] {
  const width = wrapWidth(lines)
  if (width === undefined) return lines
  const words = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []))
  const groups: ImportedLine[][] = []
  lines.forEach((line, index) => {
    const previous = lines[index - 1]
    if (previous && continues(previous, line, width)) groups.at(-1)?.push(line)
    else groups.push([line])
  })
  return groups.map((group) => {
    const pieces = group.map(({ raw, text }, index) =>
      leadingInto(index ? text : raw, group[index + 1]?.text, words),
    )
    const raw = pieces.join('')
    const original = group.map((line) => line.original).join('\n')
    return { raw, text: raw.trim(), original, afterBlank: group[0]?.afterBlank ?? false }
  })
}

/** Text is wrapped if its sentences often run on to the next line, and few lines are long. */
function wrapWidth(lines: ImportedLine[]): number | undefined {
  const broken = lines
    .filter(({ text }, index) => {
      const next = lines[index + 1]
      const runsOn = next && !next.afterBlank && /^\p{Ll}/u.test(next.text)
      return runsOn && text.length > 24 && !ENDS_SENTENCE.test(text) && !HAS_COLUMNS.test(text)
    })
    .map(({ raw }) => raw.length)
    .sort((a, b) => a - b)
  const long = lines.filter(({ text }) => text.length > WIDEST_WRAP).length
  return broken.length > long ? broken[Math.floor(broken.length * 0.7)] : undefined
}

function continues(
  above: ImportedLine,
  { text, afterBlank }: ImportedLine,
  width: number,
): boolean {
  const marked = (line: string): boolean =>
    HAS_COLUMNS.test(line) || RULE.test(line) || PAGE_BREAK.test(line)
  if (afterBlank || marked(above.text) || marked(text) || BULLET.test(text)) return false
  const reach = (above.raw.length + text.search(/\s|$/) + 1) / width
  const closed = ENDS_SENTENCE.test(above.text) || above.text.endsWith(':')
  if (/^\p{Ll}/u.test(text)) return reach > (closed ? 0.9 : 0.6)
  if (STARTS_ITEM.test(text) || above.text.endsWith(')')) return false
  if (STARTS_TERM.test(text)) return reach > 0.9 && /(?:,|\b\p{Ll}{1,3})$/u.test(above.text)
  return reach > (closed ? 0.97 : 0.85)
}

/** A hyphen at the end of a line goes only if the text spells that word without one elsewhere. */
function leadingInto(piece: string, next: string | undefined, words: Set<string>): string {
  if (next === undefined || /\S—$/.test(piece.slice(-2))) return piece
  if (piece.endsWith('\u00ad')) return piece.slice(0, -1)
  const start = /(\p{L}+)-$/u.exec(piece.slice(-40))?.[1]
  if (start === undefined) return `${piece} `
  const whole = `${start}${/^\p{Ll}+/u.exec(next)?.[0] ?? '-'}`
  return words.has(whole.toLowerCase()) ? piece.slice(0, -1) : piece
}
