import { wordCount, type ImportedLine } from './lines'
import { leadIn, readRun, type FoundShape, type TextCursor } from './shape'

interface Numbered {
  typed: string
  low: number
  high: number
  /** Whether a full stop or a bracket follows the number, as in a list. */
  listed: boolean
  text: string
}

const NUMBERED =
  /^((\d{1,3})(?:\s?[-–—]\s?(\d{1,3})|\+)?)(?:([.)])\s+|\s?:\s+|\s+(?:[-–—]{1,2}\s+)?)(\S.*)$/
const DIE = /\b\d{0,2}[dD](?:\d{1,3}\b|%)/
const DICE_HEADER = /^(\d{0,2}[dD](?:\d{1,3}|%)|Roll)\s+([^\s.:][^.:]{0,40})$/
const DOTS = /^([•●○◦*]{1,10})\s*([^\s•●○◦*].*)$/

/** A table to roll on, under its own header line such as `d6 Weather`. */
export function headedDiceTable(place: TextCursor): FoundShape | undefined {
  const [, die, result] = DICE_HEADER.exec(place.lines[place.at]?.text ?? '') ?? []
  if (!die || !result || wordCount(result) > 4) return undefined
  const run = numberedRun({ ...place, at: place.at + 1 })
  return run.length > 1 ? { ...rollTable([die, result], run), length: run.length + 1 } : undefined
}

/** Numbered lines: a table if they are rolled on, a ladder if they are ratings, else a list. */
export function numberedLines(place: TextCursor): FoundShape | undefined {
  const run = numberedRun(place)
  const [first] = run
  if (!first || run.length < 2) return undefined
  const die = DIE.exec(`${leadIn(place).slice(-80)} ${place.heading}`)?.[0]
  const ranged = run.some(({ typed }) => /\D/.test(typed))
  const coversDie = die !== undefined && run.at(-1)?.high === highestRoll(die)
  if (ranged || coversDie) return rollTable([die ?? 'Roll', 'Result'], run)
  const counts = run.every(({ low }, index) => low === first.low + index)
  if (!first.listed && !(counts && first.low <= 1 && run.length > 2)) return undefined
  const kind = first.low === 0 || !first.listed || !counts ? 'ladder' : 'list'
  const items = run.map(({ low, text }) => ({ number: low, text }))
  return { proposal: { kind, items }, length: run.length }
}

/** Ratings drawn as one dot, two dots and so on. */
export function dotLadder(place: TextCursor): FoundShape | undefined {
  const read = ({ text: line }: ImportedLine, { length }: unknown[]): string | undefined => {
    const [, dots, text] = DOTS.exec(line) ?? []
    return dots?.length === length + 1 ? text : undefined
  }
  const items = readRun(place, read, true).map((text, index) => ({ number: index + 1, text }))
  return items.length > 2
    ? { proposal: { kind: 'ladder', items }, length: items.length }
    : undefined
}

function numberedRun(place: TextCursor): Numbered[] {
  const read = (line: ImportedLine, before: Numbered[]): Numbered | undefined => {
    const [, typed, low, high = low, mark, text] = NUMBERED.exec(line.text) ?? []
    if (!typed || !text) return undefined
    const last = before.at(-1)
    // Percentile dice show 100 as 00.
    const value = (digits = ''): number => (last && digits === '00' ? 100 : Number(digits))
    const row = { typed, low: value(low), high: value(high), listed: mark !== undefined, text }
    const follows = !last || (line.afterBlank ? row.low === last.high + 1 : row.low > last.low)
    return follows ? row : undefined
  }
  return readRun(place, read, true)
}

function highestRoll(die: string): number {
  const [count, sides] = die.toLowerCase().split('d')
  return (Number(count) || 1) * (Number(sides) || 100)
}

function rollTable(header: string[], run: Numbered[]): FoundShape {
  const rows = [header, ...run.map(({ typed, text }) => [typed, text])]
  return { proposal: { kind: 'table', rows }, length: run.length }
}
