import { editingCommand, selectedLines } from '../editor/editing-command'
import type { Line, StateCommand } from '@codemirror/state'
import { formatTable } from '@core/writing/edits/pipe-table'
import { insertBlock } from '../editor/insert-block'
import { nodeAround } from '../editor/syntax-at'
import { setClosingMarks } from '../typing/closing-marks'
import { makeOffer } from '../editor/offered-marks'
import { offerInProse } from '../editor/own-marks'

const QUOTES = /^(?:\s*> ?)*/
const BLOCK_MARK = /^(\s*)(#{1,6}(?: +|$)|[-*+] +|\d+[.)] +)?/

/** Marks the selection, or the word at the cursor, or takes the mark off it. */
export function toggleMark(mark: string, nodeName: string): StateCommand {
  return editingCommand((state) => {
    const { main } = state.selection
    const node = nodeAround(state, main.from, nodeName)
    if (node?.firstChild && node.lastChild && node.to >= main.to) {
      // At the end of the marked words, she wants to type on without the mark.
      if (main.empty && main.to === node.lastChild.from) return { selection: { anchor: node.to } }
      return { changes: [node.firstChild, node.lastChild].map(({ from, to }) => ({ from, to })) }
    }
    const range = main.empty ? (state.wordAt(main.head) ?? main) : main
    if (range.empty) {
      const anchor = main.from + mark.length
      const effects = setClosingMarks.of({ from: anchor, to: anchor + mark.length })
      return { changes: { from: main.from, insert: mark + mark }, selection: { anchor }, effects }
    }
    const changes = state.changes(
      selectedLines(state).flatMap((line) => {
        const start = Math.max(range.from, blockMarkOf(line).to)
        const words = state.sliceDoc(start, Math.max(start, Math.min(range.to, line.to)))
        if (words.trim() === '') return []
        const edges = [words.length - words.trimStart().length, words.trimEnd().length]
        return edges.map((edge) => ({ from: start + edge, insert: mark }))
      }),
    )
    const anchor = changes.mapPos(main.from, main.from === range.to ? -1 : 1)
    return { changes, selection: { anchor, head: Math.max(anchor, changes.mapPos(main.to, -1)) } }
  })
}

/** Gives the selected lines a heading's or a list's mark, or takes it off if all have it. */
export function toggleBlockMark(markFor: (index: number) => string): StateCommand {
  return editingCommand((state) => {
    const lines = selectedLines(state)
    const marks = lines.filter(({ text }) => lines.length === 1 || text.trim()).map(blockMarkOf)
    const kindOf = (mark: string): string =>
      mark
        .trim()
        .replace(/[*+]/, '-')
        .replace(/\d+[.)]/, '1.')
    const hasIt = marks.every(({ text }) => kindOf(text) === kindOf(markFor(0)))
    const changes = state.changes(
      marks.map(({ from, to }, index) => ({ from, to, insert: hasIt ? '' : markFor(index) })),
    )
    return { changes, selection: state.selection.map(changes, 1) }
  })
}

export function insertCallout(kind: string): StateCommand {
  return editingCommand((state) => {
    const lines = selectedLines(state)
    const [from, to] = [lines[0]?.from ?? 0, lines.at(-1)?.to ?? 0]
    const quoted = [`[!${kind}]`, ...lines.map(({ text }) => text)].map((text) => `> ${text}`)
    const wholeLines = state.update({ selection: { anchor: from, head: to } }).state
    const callout = insertBlock(wholeLines, quoted.join('\n'))
    if (from !== to) return callout
    const { head } = state.update(callout).newSelection.main
    return { ...callout, ...makeOffer(head - '> '.length, offerInProse('> ')) }
  })
}

export const insertBookLink = editingCommand((state) => {
  const { from, to } = state.selection.main
  return {
    changes: [
      { from, insert: '[[' },
      { from: to, insert: ']]' },
    ],
    selection: { anchor: from + 2, head: to + 2 },
    effects: setClosingMarks.of({ from: to + 2, to: to + 4 }),
  }
})

export const insertWebLink = editingCommand((state) => {
  const { from, to } = state.selection.main
  const selected = state.sliceDoc(from, to)
  const [words, address] = /^https?:\S+$/.test(selected) ? ['', selected] : [selected, 'https://']
  const insert = `[${words}](${address})`
  const end = from + insert.length - 1
  const selection = words ? { anchor: end - address.length, head: end } : { anchor: from + 1 }
  const effects = setClosingMarks.of({ from: end, to: end + 1 })
  return { changes: { from, to, insert }, selection, effects }
})

export const insertTable = editingCommand((state) => {
  const table = formatTable({ rows: [['Name', 'Cost', 'Notes'], [], []], align: [] })
  const atEnd = state.update({
    selection: { anchor: state.doc.lineAt(state.selection.main.to).to },
  })
  return insertBlock(atEnd.state, table.join('\n'), 'Name')
})

function blockMarkOf(line: Line): { from: number; to: number; text: string } {
  const quotes = QUOTES.exec(line.text)?.[0].length ?? 0
  const [, indent = '', text = ''] = BLOCK_MARK.exec(line.text.slice(quotes)) ?? []
  const from = line.from + quotes + indent.length
  return { from, to: from + text.length, text }
}
