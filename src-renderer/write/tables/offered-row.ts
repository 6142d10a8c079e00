import { cellSpans, countBars, leadOf } from '@core/writing/edits/pipe-table'
import stringWidth from 'string-width'
import type { FindOffer, FitMarks } from '../editor/offered-marks'
import { leadBeforeOwnBlock } from '../editor/own-marks'
import { tableAt } from './table-at'

/** An empty row like `model`. She may fill its cells, or type any or all of its bars herself. */
export function offerRow(model: string, columns: number): FitMarks {
  const margin = leadOf(model)
  const cells = cellWidths(model)
  const widths = Array.from({ length: columns }, (_, column) => Math.max(2, cells[column] ?? 0))
  const [opens, closes] = [model[margin.length] === '|', model.trimEnd().endsWith('|')]
  return (typed) => {
    const hasBar = countBars(typed) > 0
    if (typed.startsWith('|') || (hasBar && !opens)) return { lead: margin, tail: '' }
    const lead = leadBeforeOwnBlock(margin, typed)
    if (lead !== undefined) return { lead, tail: '' }
    return { lead: `${margin}| `, tail: hasBar && !closes ? '' : restOfRow(widths, ` ${typed}`) }
  }
}

/** In any row, a bar that is typed before cells that are all empty stands for the next bar. */
export const findEmptyCells: FindOffer = (state, inserted) => {
  const { head: to, empty } = state.selection.main
  const line = state.doc.lineAt(to)
  const tail = state.sliceDoc(to, line.to)
  if (!empty || !/^[\s|]*\|$/.test(tail)) return undefined
  const place = tableAt(state, to)
  if (!place || place.index === 1 || to <= line.from + leadOf(line.text).length) return undefined
  const before = state.sliceDoc(line.from, to)
  if (before === `${leadOf(line.text)}| ` && /^[|>\s]/.test(inserted)) {
    const fit = offerRow(line.text, cellSpans(line.text).length)
    return { from: line.from, to, lead: before, tail, fit }
  }
  if (!inserted.includes('|')) return undefined
  const from = line.from + (cellSpans(line.text)[place.column]?.from ?? 0)
  const widths = cellWidths(line.text).slice(place.column)
  return {
    from,
    to,
    lead: '',
    tail,
    fit: (typed) => ({ lead: '', tail: restOfRow(widths, typed) }),
  }
}

function cellWidths(row: string): number[] {
  return cellSpans(row).map(({ from, to }) => stringWidth(row.slice(from, to)))
}

/** The padding and the bars that finish a row, when `typed` follows the bar before these cells. */
function restOfRow(widths: number[], typed: string): string {
  const [width, ...later] = widths.slice(countBars(typed))
  if (width === undefined) return ''
  const cell = typed.slice(typed.lastIndexOf('|') + 1).replace(/\n$/, '')
  const padding = Math.max(width - stringWidth(cell), cell.endsWith(' ') ? 0 : 1)
  return [padding, ...later].map((spaces) => `${' '.repeat(spaces)}|`).join('')
}
