import type { Block, Proposal } from './model'
import { grid } from './text/grids'
import { bareHeading, markedHeading } from './text/headings'
import { labelledLines } from './text/labelled'
import { settleLevels } from './text/levels'
import { readLines } from './text/lines'
import { bareLines, bulletedLines, dividingLine } from './text/lists'
import { dotLadder, headedDiceTable, numberedLines } from './text/numbered'
import type { FoundShape, TextCursor, Shape } from './text/shape'
import { nameTable } from './text/table-names'
import { writeProse } from './write-proposal'

/** The first that fits wins. */
const SHAPES: Shape[] = [
  markedHeading,
  grid,
  dividingLine,
  headedDiceTable,
  dotLadder,
  numberedLines,
  bulletedLines,
  labelledLines,
  bareLines,
  bareHeading,
]

/** Under such a heading, `Ann: Well done` is somebody talking. */
const TALK = /\b(?:comments|discussion|fiction|examples? of play)$/i
const SHAPES_IN_TALK = SHAPES.filter((shape) => shape !== labelledLines && shape !== bareLines)

/** Cuts plain text into blocks, and proposes a structure for each that has a known shape. */
export function draftText(text: string): { title?: string; blocks: Block[] } {
  const blocks = proposeBlocks(text, '', new Set())
  return { title: settleLevels(blocks), blocks }
}

/** The same for a part of a document, under `heading`. Its headings have ranks for levels. */
export function proposeBlocks(text: string, heading: string, tableNames: Set<string>): Block[] {
  const place: TextCursor = { lines: readLines(text), at: 0, heading }
  const blocks: Block[] = []
  while (place.at < place.lines.length) {
    const { proposal, length = 1 } = shapeAt(place) ?? {}
    const lines = place.lines.slice(place.at, place.at + length)
    if (proposal) note(proposal, place, tableNames)
    blocks.push({
      original: lines.map(({ original }) => original).join('\n'),
      unchanged: lines.map((line) => writeProse(line.text)).join('\n\n'),
      proposal,
    })
    place.at += length
  }
  return blocks
}

function shapeAt(place: TextCursor): FoundShape | undefined {
  for (const shape of TALK.test(place.heading) ? SHAPES_IN_TALK : SHAPES) {
    const found = shape(place)
    if (found) return found
  }
  return undefined
}

function note(proposal: Proposal, place: TextCursor, tableNames: Set<string>): void {
  if (proposal.kind === 'heading') place.heading = proposal.text
  if (proposal.kind === 'ladder') proposal.name = nameTable(place, [], tableNames)
  if (proposal.kind === 'table') {
    proposal.name = nameTable(place, proposal.rows[0] ?? [], tableNames)
  }
}
