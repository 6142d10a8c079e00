import { ENDS_SENTENCE, PAGE_BREAK, RULE, wordCount, type ImportedLine } from './lines'
import type { FoundShape, TextCursor } from './shape'

/** The lower a heading's rank, the higher it stands. `settleLevels` turns ranks into levels. */
export const RANK = {
  part: 1,
  chapter: 2,
  marked: 10,
  bold: 19,
  capitals: 20,
  plain: 30,
  numbered: 40,
}

export const NUMBERING = /^(?:step )?(\d{1,2}(?:\.\d{1,2})*)[.):]?\s+(?=\S)/i
const DIVISION = /^(part|book|chapter|appendix) (?:\d+|[ivxlc]+|[a-z]|one|two|three)\b/i
const MARKED = /^(#{1,6}(?= )|={2,6})\s*(.*\p{L}.*?)(?: #+|\s*=+)?$/u
const LONGEST = 80

/** A heading that is underlined, or set between `#` or `=` marks. */
export function markedHeading({ lines, at }: TextCursor): FoundShape | undefined {
  const { text = '' } = lines[at] ?? {}
  if (text.length > LONGEST) return undefined
  const [, marks, title] = MARKED.exec(text) ?? []
  if (marks && title) return heading(title.replace(/[\s=]+$/, ''), RANK.marked + marks.length, 1)
  const overlined = RULE.test(text) && lines[at + 2]?.text === text && !lines[at + 1]?.afterBlank
  const [words, under] = lines.slice(at + Number(overlined), at + 3)
  if (!words || !under || under.afterBlank || !RULE.test(under.text)) return undefined
  // The last line of a boxed list has a rule under it too.
  const above = lines[at - 1]
  if (above && !lines[at]?.afterBlank && !isClosed(above)) return undefined
  const fits = words.text.length <= LONGEST && !/[.,]$|\S(?:\t| {3})/.test(words.text)
  if (!fits || !/\p{L}/u.test(words.text) || under.text.includes(' ')) return undefined
  const rank = RANK.marked + (overlined ? 0 : /^[=═]/.test(under.text) ? 1 : 2)
  return heading(words.text, rank, overlined ? 3 : 2)
}

/** A short line that is no sentence, with text to come under it. */
export function bareHeading({ lines, at }: TextCursor): FoundShape | undefined {
  const [above, line, below] = [lines[at - 1], lines[at], lines[at + 1]]
  if (!line || !below || !isTitle(line.text)) return undefined
  const words = line.text.replace(NUMBERING, '')
  const capitals = words === words.toUpperCase() && /\p{Lu}.*\p{Lu}/u.test(words)
  const leadsText = lines
    .slice(at + 1, at + 5)
    .some(({ text, afterBlank }) => !afterBlank || !isTitle(text))
  const standsClear =
    line.afterBlank ||
    capitals ||
    (above !== undefined && isClosed(above) && (below.afterBlank || isProse(below)))
  const fits = capitals || isTitleCase(words) || (wordCount(words) <= 6 && isProse(below))
  if (!leadsText || !standsClear || !fits) return undefined
  return heading(line.text, rankOf(line.text, capitals), 1)
}

function isTitle(text: string): boolean {
  if (text.length > LONGEST || wordCount(text) > 10) return false
  const words = text.replace(NUMBERING, '')
  const opens = /^[\p{Lu}\p{Lo}¿]/u.test(words) && words.length > 1
  const asks = words.endsWith('?') && isTitleCase(words) && wordCount(words) > 2
  const closes = /[.!?…,;:"”。！？、：–—-]$/.test(words) && !asks
  // A sum, a figure with its label, a web address, a signature or a second sentence.
  const other = /[=~@|\t]| {3}|: [-+]?\d|^\S+\/\S+\p{Ll}\p{Lu}|:\/\/|\p{Ll}{3}[.!?] |[。、]/u.test(
    words,
  )
  return opens && !closes && !other
}

function isTitleCase(words: string): boolean {
  const long = words.split(' ').filter((word) => /^\p{L}{4}/u.test(word))
  return long.filter((word) => /^\p{Ll}/u.test(word)).length * 2 < Math.max(long.length, 1)
}

function isProse({ text }: ImportedLine): boolean {
  return /^[\p{Lu}\p{Lo}"“]/u.test(text) && (text.length > 60 || /[.:。]$/.test(text))
}

/** Whether a heading may follow with no gap: after a sentence, or under another heading. */
function isClosed({ text, afterBlank }: ImportedLine): boolean {
  const ended = ENDS_SENTENCE.test(text) || /\. \[.{1,40}\]$/.test(text)
  return ended || RULE.test(text) || PAGE_BREAK.test(text) || (afterBlank && isTitle(text))
}

function rankOf(text: string, capitals: boolean): number {
  const division = DIVISION.exec(text)?.[1]
  if (division) return /^(?:part|book)/i.test(division) ? RANK.part : RANK.chapter
  const depth = NUMBERING.exec(text)?.[1]?.split('.').length
  if (depth !== undefined && (depth > 1 || !capitals)) return RANK.numbered + depth
  return capitals ? RANK.capitals : RANK.plain
}

function heading(text: string, rank: number, length: number): FoundShape {
  return { proposal: { kind: 'heading', text, level: rank }, length }
}
