import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { compileBook, createBookCompiler } from '@core/compile/compile-book'
import { applyDelta, bookDelta } from '@core/compile/book-delta'
import { changedStretch, placeDrafts } from '@core/writing/edits/passage-draft'
import { omitKnownTexts, restoreTexts } from '@core/compile/source-delta'

const sourceOf = (...texts) => ({
  name: 'b',
  files: texts.map((text, index) => ({ path: `${index}.md`, text })),
  characters: [],
  diagnostics: [],
})
const block = fc.constantFrom(
  ...[
    '# Sea',
    '## Tides',
    '## Gear',
    '## Gear',
    'Prose with `Depth = 3`.',
    'See [[Axe]] and [[Tides]].',
    '',
  ],
  ...['| Name | Cost |\n| - | - |\n| Axe | `= 2` |', '- **Ebb**: out\n- **Flow**: in `= Depth`'],
  '```rules\nlet A = 1\n```',
)
const blocks = fc.array(block, { minLength: 4, maxLength: 16 })
const edit = fc.record({
  at: fc.nat(16),
  cut: fc.nat(2),
  insert: fc.array(block, { maxLength: 2 }),
})

describe('between threads', () => {
  it('any series of edits arrives as the book of a fresh parse', () => {
    const property = fc.property(
      blocks,
      blocks,
      fc.array(edit, { maxLength: 5 }),
      (first, other, edits) => {
        const compile = createBookCompiler()
        let [known, theirs, ours] = []
        for (const { at, cut, insert } of [{ at: 0, cut: 0, insert: [] }, ...edits]) {
          first = first.toSpliced(at, cut, ...insert)
          const source = sourceOf(first.join('\n\n'), other.join('\n\n'))
          const book = compile(restoreTexts(known, omitKnownTexts(known, source)))
          ours = applyDelta(ours, structuredClone(bookDelta(theirs, book)))
          ;[known, theirs] = [source, book]
          expect(ours).toEqual(compileBook(source))
        }
      },
    )
    fc.assert(property, { seed: 7, numRuns: 60 })
  })

  it('a new line at the top sends one section, however many it moves', () => {
    const rest = Array.from(
      { length: 200 },
      (_, n) => `## S${n}\n\n| A | B |\n| - | - |\n| x | ${n} |\n`,
    )
    const compile = createBookCompiler()
    const [before, after] = ['', 'More.\n\n'].map((more) =>
      compile(sourceOf(`# Top\n\n${more}${rest.join('\n')}`)),
    )
    const { sections, tables } = bookDelta(before, after)
    expect(sections).toEqual([after.sections[0], { keptFrom: 1, count: 200, shift: 2 }])
    expect(tables).toEqual([{ keptFrom: 0, count: 200, shift: 2 }])
  })
})

it('the edited stretch alone gives the headings and lines of the whole file', () => {
  const outlineOf = (sections) => sections.map(({ title, line }) => `${line} ${title}`)
  const property = fc.property(blocks, edit, (body, { at, cut, insert }) => {
    const [before, after] = [body, body.toSpliced(at, cut, ...insert)].map((one) =>
      ['# Top', ...one].join('\n\n'),
    )
    const { sections } = compileBook(sourceOf(before))
    const stretch = changedStretch(sections, before.split('\n'), after.split('\n'))
    if (!stretch) return void expect(after).toBe(before)
    const replaced = sections.slice(stretch.from, stretch.to)
    const shown = [
      ...sections.slice(0, stretch.from),
      ...placeDrafts(compileBook(sourceOf(stretch.text)).sections, stretch, replaced),
      ...sections.slice(stretch.to).map((one) => ({ ...one, line: one.line + stretch.shift })),
    ]
    expect(outlineOf(shown)).toEqual(outlineOf(compileBook(sourceOf(after)).sections))
  })
  fc.assert(property, { seed: 7, numRuns: 150 })
})
