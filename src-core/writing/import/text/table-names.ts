import { captionName } from '../../../book/section/captions'
import { foldName } from '../../../common/names'
import { NUMBERING } from './headings'
import { wordCount } from './lines'
import { leadIn, type TextCursor } from './shape'

const SUBJECT = /^(?:(?:The|Each|Every|All|An?) )?(\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){1,2}) \p{Ll}/u
const SORTS = /\b(?:class(?:ed|es|ifi\w+)|types|kinds|sorts)\b/

/** A name that no other table has: from the line that announces it, or else from its heading. */
export function nameTable(place: TextCursor, header: string[], taken: Set<string>): string {
  const heading = place.heading.replace(NUMBERING, '')
  const rolled = /^(?:\d*d[\d%]+|roll)$/i.test(header[0] ?? '') && header[1] !== 'Result'
  const names = [announcedName(leadIn(place)), heading, rolled ? header[1] : undefined]
    .filter((name) => name !== undefined && name !== '')
    .map((name = '') => (name === name.toUpperCase() ? sentenceCase(name) : name))
  let name = names.find((each) => !taken.has(foldName(each)))
  for (let copy = names.length > 0 ? 2 : 1; name === undefined; copy++) {
    const numbered = `${names[0] ?? 'Table'} ${copy}`
    if (!taken.has(foldName(numbered))) name = numbered
  }
  taken.add(foldName(name))
  return name
}

function announcedName(line: string): string | undefined {
  const caption = captionName(line)
  if (caption !== undefined || !line.endsWith(':')) return caption
  const words = line.slice(0, -1).trim()
  if (wordCount(words) <= 3 && !/^roll\b/i.test(words)) return words
  const subject = SUBJECT.exec(words.split('. ').at(-1) ?? '')?.[1]
  return subject && SORTS.test(words) ? `${subject} types` : subject
}

function sentenceCase(name: string): string {
  return name.slice(0, 1) + name.slice(1).toLowerCase()
}
