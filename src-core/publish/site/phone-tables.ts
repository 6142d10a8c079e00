import type { Element } from 'hast'
import { childrenTagged, eachElement, plainText } from '../../book/section/tree'

/** A cell with more letters than this is a sentence, and so is a column with more on average. */
const SENTENCE = 45

/**
 * Marks a table's sentences, which a phone would squeeze to a word a line. Where a whole column has
 * them beside several others, the table is `stacked`: on a phone each row is set as a block, and each
 * cell shows its column's name.
 */
export function markSentences(table: Element): void {
  const rows: Element[][] = []
  eachElement([table], (node) => {
    if (node.tagName === 'tr') rows.push(childrenTagged(node, 'td', 'th'))
  })
  const [head = []] = rows
  const isHeaded = head.every(({ tagName }) => tagName === 'th')
  const body = rows.slice(isHeaded ? 1 : 0)
  const lengths = body.map((cells) => cells.map(({ children }) => plainText(children).length))
  const isWordy = head.map((_, column) => {
    const filled = lengths.map((row) => row[column] ?? 0).filter(Boolean)
    return filled.reduce((sum, length) => sum + length, 0) > filled.length * SENTENCE
  })
  const isGrid = rows.every((cells) => cells.length === head.length)
  const isCrowded = head.length + isWordy.filter(Boolean).length > 3
  const isStacked = isGrid && isCrowded && isWordy.includes(true)
  if (isStacked) table.properties.dataStacked = ''
  const labels = isStacked && isHeaded ? head.map(({ children }) => plainText(children)) : []
  body.forEach((cells, row) =>
    cells.forEach(({ properties }, column) => {
      const isLong = (lengths[row]?.[column] ?? 0) > SENTENCE
      if (isStacked ? isWordy[column] : isLong && head.length > 2) properties.dataSentence = ''
      if (labels[column]) properties.dataColumn = labels[column]
    }),
  )
}
