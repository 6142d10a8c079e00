import { diffArrays } from 'diff'
import { plainLines } from '@core/book/plain-lines'
import { decodeText, markedEncoding } from '../files/read-own-files'

const LINE_END = /\r\n|\r|\n/g
/** Beyond this many changed lines, matching them up takes longer than a save may. */
const MOST_LINES_MATCHED = 2000

/** A file's text, and the way to write another in the same manner. */
export interface StoredText {
  /** As `plainLines` gives it. */
  text: string
  /** Keeps the encoding, the byte-order mark, and the end of every line that is still there. */
  encode(edited: string): Uint8Array
}

/** Gives nothing for bytes that a book would not read as text. */
export function decodeStored(bytes: Uint8Array): StoredText | undefined {
  if (decodeText(bytes) === undefined) return undefined
  const encoding = markedEncoding(bytes)
  const saved = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes)
  const text = plainLines(saved)
  return {
    text,
    encode(edited) {
      const [marks = ''] = /^\ufeff*/.exec(saved) ?? []
      const whole = marks + withLineEnds(edited, text, saved.match(LINE_END) ?? [])
      if (encoding === 'utf-8') return Buffer.from(whole)
      const units = Buffer.from(whole, 'utf16le')
      return encoding === 'utf-16be' ? units.swap16() : units
    },
  }
}

function withLineEnds(edited: string, before: string, ends: string[]): string {
  if (new Set(ends).size <= 1) return edited.replaceAll('\n', ends[0] ?? '\n')
  const lines = edited.split('\n')
  const origins = lineOrigins(before.split('\n'), lines)
  let previous = ''
  return lines
    .map((line, index) => {
      if (index === lines.length - 1) return line
      const end = ends[origins[index] ?? index] ?? ends.at(-1) ?? '\n'
      // A lone CR and then an LF would be read back as one line end.
      previous = previous === '\r' && line === '' && end === '\n' ? '\r' : end
      return line + previous
    })
    .join('')
}

/** For each line, the earlier one that it is, that it replaces, or that it was put after. */
function lineOrigins(before: string[], after: string[]): number[] {
  const origins: number[] = []
  let [next, replaced] = [0, 0]
  const runs = diffArrays(before, after, { maxEditLength: MOST_LINES_MATCHED }) ?? []
  for (const { added, removed, count } of runs) {
    for (let line = 0; line < count && !removed; line++) {
      origins.push(added ? Math.max(0, Math.min(next - replaced + line, next - 1)) : next + line)
    }
    if (!added) next += count
    replaced = removed ? count : 0
  }
  return origins
}
