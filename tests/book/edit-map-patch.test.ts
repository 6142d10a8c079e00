import fc from 'fast-check'
import { EditMap } from 'micromark-util-edit-map'
import { expect, it } from 'vitest'

const published = EditMap.prototype.consume
// Imported only now, since importing it applies the patch.
const { parseMarkdown } = await import('@core/book/markdown/parse-markdown')
const patched = EditMap.prototype.consume

function parseWith(consume, source) {
  EditMap.prototype.consume = consume
  try {
    return parseMarkdown(source)
  } finally {
    EditMap.prototype.consume = patched
  }
}

/** How many events the parser writes back into its list, for so many quotes and lists. */
function countWrites(blocks) {
  let writes = 0
  const counting = { set: (...write) => (writes++, Reflect.set(...write)) }
  function consume(events) {
    patched.call(this, new Proxy(events, counting))
  }
  parseWith(consume, '> a\n\n- b\n\n'.repeat(blocks))
  return writes
}

it('does twice the copying, and not four times, for twice as many quotes and lists', () => {
  expect(countWrites(100) / countWrites(50)).toBeCloseTo(2, 1)
})

it('gives the tree, positions and all, that the published parser gives', () => {
  const opener = fc.constantFrom('', '', '> ', '- ', '1. ', '  ', '    ', '\t', '>- ', '# ')
  const content = fc.constantFrom(
    ...['', 'two words', '*a* **b**', '[name](/there)', '[name]: /there', '<div>', '---', '==='],
    ...['```', '| a | b |\n|-|-|', '| a | *b* |'],
  )
  const line = fc.tuple(opener, content, fc.constantFrom('\n', '\n\n'))
  fc.assert(
    fc.property(fc.array(line, { maxLength: 10 }), (lines) => {
      const source = lines.flat().join('')
      expect(parseMarkdown(source)).toEqual(parseWith(published, source))
    }),
    { seed: 7, numRuns: 500 },
  )
})
