import type { Element } from 'hast'
import { childrenTagged, plainText, textNode } from '../tree'
import type { TypedEntryField } from './field-lines'

const FEWEST_SCORES = 3
const MOST_ROWS = { scores: 3, pairs: 20 }
const LONGEST = { label: 30, score: 24 }

/** A small table with its labels above their values, or before them, several to a row. */
export function scoresIn(table: Element): TypedEntryField[] {
  const { head, body } = cellsOf(table)
  if (body.length === 0 || body.length > MOST_ROWS.scores) return []
  const beside = body.flatMap(labelsAlong)
  if (beside.length >= FEWEST_SCORES * body.length || beside.length >= body.length * 2 + 2) {
    return beside
  }
  const [labels = [], values = []] = [head.at(-1), body[0]]
  // A second row, such as the scores' modifiers, needs a blank corner to tell it from other data.
  const corner = Number(textOf(labels[0]) === '')
  if (body.length > 1 && !corner) return []
  const above = labels.slice(corner).flatMap((label, at) => fieldOf(label, values[at + corner]))
  const numbers = above.filter(({ value }) => isScore(plainText(value)))
  const isWhole = above.length === labels.length - corner && numbers.length * 2 > above.length
  return isWhole && above.length >= FEWEST_SCORES ? above : []
}

/** A table of two columns, with a label and its value in each row. */
export function pairsIn(table: Element): TypedEntryField[] {
  const { body } = cellsOf(table)
  if (body.length < 2 || body.length > MOST_ROWS.pairs) return []
  const fields = body.flatMap((cells) => (cells.length === 2 ? fieldOf(cells[0], cells[1]) : []))
  return fields.length === body.length ? fields : []
}

/** `STR | 10 | +0 | DEX | 12 | +1` has STR 10 (+0) and DEX 12 (+1). */
function labelsAlong(cells: Element[]): TypedEntryField[] {
  const fields = cells.flatMap((label, at) => {
    const end = cells.findIndex((cell, later) => later > at && !isScore(textOf(cell)))
    const [score, next] = cells.slice(at + 1, end < 0 ? undefined : end)
    const note = next ? [textNode(` (${textOf(next)})`)] : []
    return fieldOf(label, score).map((field) => ({ ...field, value: [...field.value, ...note] }))
  })
  return fields.length > 1 ? fields : []
}

function fieldOf(labelCell: Element | undefined, origin: Element | undefined): TypedEntryField[] {
  const label = textOf(labelCell).replace(/[:：]$/, '')
  const isLabel = /^\p{L}/u.test(label) && label.length <= LONGEST.label && !isScore(label)
  return isLabel && origin ? [{ label, value: origin.children, origin }] : []
}

function isScore(text: string): boolean {
  return text.length <= LONGEST.score && /^[+−–-]?d?\p{Nd}/u.test(text)
}

function cellsOf(table: Element): { head: Element[][]; body: Element[][] } {
  const rowsIn = (tag: string): Element[][] =>
    childrenTagged(table, tag)
      .flatMap((group) => childrenTagged(group, 'tr'))
      .map((row) => childrenTagged(row, 'td', 'th'))
  return { head: rowsIn('thead'), body: rowsIn('tbody') }
}

function textOf(cell: Element | undefined): string {
  return plainText(cell?.children ?? [])
}
