import { TreeFragment } from '@lezer/common'
import { GFM, parser } from '@lezer/markdown'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { PiecewiseParser } from '@renderer/write/editor/piecewise-parser'

const plain = parser.configure(GFM)
const piecewise = new PiecewiseParser(plain)
const prose = 'The *tide* rises. '.repeat(40)
const piece = fc.constantFrom(
  ...[prose, prose, '\n\n', '\n\n', '\n\n', '\n', '# Tides\n\n', '\n```\n', '\n<!--', '-->\n'],
  ...[
    '\n- one\n\n  two',
    '\n> a quote',
    '\n| a | b |\n| - | - |\n| 1 | 2 |\n\n',
    '\n===\n',
    '    ',
  ],
)

function nodesOf(tree) {
  const nodes = []
  tree.iterate({ enter: ({ name, from, to }) => void nodes.push(`${name} ${from}-${to}`) })
  return nodes.slice(1).filter((node) => !node.startsWith('Piece'))
}

it('gives the tree of one plain parse, after any series of edits', () => {
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.nat(4),
    insert: piece,
    stop: fc.nat(),
    near: fc.boolean(),
  })
  const property = fc.property(
    fc.array(piece, { minLength: 60, maxLength: 120 }),
    fc.array(edit, { maxLength: 6 }),
    (pieces, edits) => {
      let text = pieces.join('')
      let tree = piecewise.parse(text)
      for (const { at, cut, insert, stop, near } of edits) {
        const seam = Math.max(0, tree.positions[at % tree.positions.length] - (at % 3))
        const from = near ? seam : at % text.length
        const to = Math.min(text.length, from + cut)
        const change = { fromA: from, toA: to, fromB: from, toB: from + insert.length }
        text = text.slice(0, from) + insert + text.slice(to)
        const fragments = TreeFragment.applyChanges(TreeFragment.addTree(tree), [change])
        // The editor parses in slices of time, and takes up again where it stopped.
        const slice = piecewise.startParse(text, fragments)
        slice.stopAt(stop % text.length)
        let partial
        while (!(partial = slice.advance()));
        tree = piecewise.parse(text, TreeFragment.addTree(partial, fragments, true))
      }
      expect(nodesOf(tree)).toEqual(nodesOf(plain.parse(text)))
    },
  )
  fc.assert(property, { seed: 4, numRuns: 150 })
})

it('parses again only the piece that was edited', () => {
  const text = `${prose}\n\n`.repeat(100)
  const before = piecewise.parse(text)
  const change = { fromA: 30_000, toA: 30_000, fromB: 30_000, toB: 30_001 }
  const fragments = TreeFragment.applyChanges(TreeFragment.addTree(before), [change])
  const after = piecewise.parse(`${text.slice(0, 30_000)}x${text.slice(30_000)}`, fragments)
  expect(after.children.length).toBeGreaterThan(20)
  // The last has nothing after it to vouch for its end.
  expect(after.children.filter((one) => !before.children.includes(one))).toHaveLength(2)
})
