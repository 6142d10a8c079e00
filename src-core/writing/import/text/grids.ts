import { LIMITS } from '../../../book/limits'
import { BULLET, ENDS_SENTENCE, wordCount, type ImportedLine } from './lines'
import { readRun, type FoundShape, type TextCursor } from './shape'

const BORDER = /^(?=.*[-=─═]{3})[-=─═+|:│┌┐└┘├┤┬┴┼\s]+$/
const GAP = /\s{2,}/
const NUMBER = /^[-+−]?\d+(?:\s?[-–]\s?\d+)?\+?$/

/** Columns set apart by bars, by tabs or by runs of spaces. */
export function grid(place: TextCursor): FoundShape | undefined {
  return (
    gridOf(place, /[|│]/, (lines) => lines.map(barCells)) ??
    gridOf(place, /\S\t+\S|^\t[^\t]+\t/, tabCells) ??
    gridOf(place, /(?:[^\s.!?]|\S ) {2,}\S/, spacedCells)
  )
}

function gridOf(
  place: TextCursor,
  sign: RegExp,
  cut: (lines: ImportedLine[]) => string[][],
): FoundShape | undefined {
  const run = readRun(place, (line, before: ImportedLine[]) => {
    if (BORDER.test(line.text)) return BORDER.test(before.at(-1)?.text ?? '') ? undefined : line
    const listed = BULLET.test(line.text.slice(0, 3)) || /^\d+[.)]\t[^\t]+$/.test(line.text)
    return sign.test(line.raw) && !listed ? line : undefined
  })
  const lines = run.filter(({ text }) => !BORDER.test(text))
  if (lines.length < 2) return undefined
  const rows = cut(lines).map((cells) => cells.map((cell) => cell.trim()))
  const width = Math.max(...rows.map((cells) => cells.length))
  if (width < 2 || width > LIMITS.columns) return undefined
  const headed = isHeader(rows[0] ?? []) ? rows : [madeUpHeader(rows, width), ...rows]
  return { proposal: { kind: 'table', rows: headed }, length: run.length }
}

function barCells({ text }: ImportedLine): string[] {
  return text.replace(/^[|│]|[|│]$/g, '').split(/[|│]/)
}

/** Several tabs in a row either line columns up or leave cells empty. */
function tabCells(lines: ImportedLine[]): string[][] {
  const aligned = lines.map(({ text }) => text.split(/\t+/))
  return isEven(aligned) ? aligned : lines.map(({ raw }) => raw.split('\t'))
}

/** Where rows differ in their number of cells, columns are told by the gutters that all share. */
function spacedCells(lines: ImportedLine[]): string[][] {
  const split = lines.map(({ text }) => text.split(GAP))
  if (isEven(split)) return split
  const width = Math.max(...lines.map(({ raw }) => raw.length))
  const inked = Array.from({ length: width }, (_, column) =>
    lines.some(({ raw }) => (raw[column] ?? ' ') !== ' ') ? 'x' : ' ',
  )
  const columns = [...inked.join('').matchAll(/x+(?: x+)*/g)]
  return lines.map(({ raw }) =>
    columns.map(({ index, 0: ink }) => raw.slice(index, index + ink.length)),
  )
}

function isEven(rows: string[][]): boolean {
  return rows.every(({ length }) => length === rows[0]?.length)
}

/** Numbers can head columns too, as levels and rolls do, but then they count up. */
function isHeader(cells: string[]): boolean {
  if (cells.some((cell) => wordCount(cell) > 5 || (ENDS_SENTENCE.test(cell) && cell.length > 8))) {
    return false
  }
  const numbers = cells.filter((cell) => NUMBER.test(cell))
  const follows = (cell: string, before: string): boolean =>
    parseInt(cell) === Number(/\d+$/.exec(before)?.[0]) + 1
  const countsUp = numbers.slice(1).every((cell, index) => follows(cell, numbers[index] ?? ''))
  return numbers.length === 0 || (numbers.length > 2 && countsUp)
}

function madeUpHeader(rows: string[][], width: number): string[] {
  const numeric = Array.from({ length: width }, (_, column) =>
    rows.every((cells) => !cells[column] || NUMBER.test(cells[column])),
  )
  const rolled = rows[0]?.[0] === '1' && numeric.every((is, column) => is === (column % 2 === 0))
  return numeric.map((is, column) => {
    if (rolled) return is ? 'Roll' : 'Result'
    if (column === 0) return is ? 'Number' : 'Name'
    return `${is ? 'Value' : 'Text'}${width > 2 ? ` ${column}` : ''}`
  })
}
