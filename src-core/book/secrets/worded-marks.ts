import type { FoundSecrets, UnclearMark } from './cut-spans'
import { isGmLabel, isGmTag, isOtherGmName, MAY_NAME_GM } from './gm-names'
import { linesIn } from './line-reader'

const CONTAINER_MARKS = /^(?:[\s>]|[-*+] |\d+[.)] )*/
const CODE_OR_LINK = /(`+).*?\1|\[\[.*?\]\]|\[[^[\]]*\]\([^()]*\)/g
const EMPHASIS = /[*_=]|<\/?[a-z][^<>]*>/gi
/** Words in brackets, and words that start a sentence or a cell and lead up to a colon or a dash. */
const LABELS = /[([]([^()[\]]+)[)\]]|(?<=^|[.!?|(] ?)([^.!?|(:—–]+?)(?=:|[—–]| - )/g
const HEADING_PARTS = /[()[\]:,—–|]| - /
const LONGEST_LINE = 5000

/**
 * Plain words that say "for the GM only", in a text whose secrets have been taken out. They do not
 * say where the secret ends, so they hide nothing, and stop an export.
 */
export function findWordedMarks(text: string): FoundSecrets {
  const isSuspect = (line: string): boolean => MAY_NAME_GM.test(line) && !!markIn(line)
  const lines = text.split('\n').some(isSuspect) ? linesIn(text) : []
  const doubts = lines.flatMap(({ from, to, isCode }): UnclearMark[] => {
    const message = isCode ? undefined : markIn(text.slice(from, to))
    return message ? [{ offset: from, code: 'unclear-secret', message }] : []
  })
  return { spans: [], doubts }
}

/** What to tell the writer, if the line has such a mark. */
function markIn(line: string): string | undefined {
  const typed = line.slice(0, LONGEST_LINE).replace(CONTAINER_MARKS, '').replace(CODE_OR_LINK, '')
  const [, kind] = /^\[!([^\]]*)\]/.exec(typed) ?? []
  if (kind !== undefined && isOtherGmName(kind)) {
    return `[!${kind}] may or may not be meant to keep this from players. Write [!gm] if it is a secret, and "[!note] ${kind}" if it is not.`
  }
  const words = typed.replace(EMPHASIS, '').trim()
  const isHeading = /^#{1,6} /.test(words)
  const labels = [
    ...(isHeading ? words.split(HEADING_PARTS) : words.startsWith('|') ? [] : [words]),
    ...Array.from(words.matchAll(LABELS), ([, inside, before]) => inside ?? before ?? ''),
    ...(/^(\*\*|__)(.+?)\1/.exec(typed)?.slice(2) ?? []),
  ].filter((label) => label.length < 60)
  const mark = labels.find(isGmLabel)?.replace(/^#+/, '') ?? tagsEnding(words).find(isGmTag)
  if (mark === undefined) return undefined
  return `"${mark.trim()}" says that this is for the GM, but it hides nothing. Put the secret in a quote whose first line is "> [!gm]", or write "gm: true" in the page’s front matter. If players may read it, reword it or put it in backticks.`
}

/** Obsidian's tags. One in the middle of a sentence is more likely a chat channel. */
function tagsEnding(words: string): string[] {
  const all = words.split(/\s+/)
  return all.slice(all.findLastIndex((word) => !/^#\p{L}/u.test(word)) + 1)
}
