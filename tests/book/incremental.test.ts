import { compileBook, createBookCompiler } from '@core/compile/compile-book'
import { isBrew } from '@core/book/brew-marks'
import { parseChunk } from '@core/book/parse-chunk'
import { parseFile } from '@core/book/parse-file'
import { withoutComments } from '@core/book/secrets/comments'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { lines, sourceOf } from './books'

// Openers and closers come apart, so that they land on either side of headings.
const LINES = [
  ...[
    '',
    '',
    '',
    '# One',
    '# One',
    '## Two',
    '### [ref] `A = 1`',
    '#',
    '##Tight',
    'Title',
    '===',
    '---',
  ],
  ...['```', '```rules', '~~~', '````', '  ```', '> ```', '    code', '\ttab'],
  ...[
    '<!--',
    '-->',
    '<script>',
    '</script>',
    '<pre>',
    '</pre>',
    '<div>',
    '</div>',
    '<b>',
    '<?',
    '?>',
  ],
  ...['<table><tr><td>', '</td></tr></table>', '<h2>Raw</h2>', '<details>'],
  ...[
    '[ref]: /a',
    '[REF]: /b "t"',
    '> [two',
    '> words]: /c',
    '[ref] [two words] ![x][ref]',
    '[ref]:',
  ],
  ...['[^n]: note', 'x[^n] y[^N]', '    [^m]: more [ref]', '[^m] ![^n]', '[[One]] [[ref]]'],
  ...[
    '| a | b |',
    '|---|---|',
    '| 1 ^| 2 ||',
    ':-:',
    'Table: T',
    '0. zero',
    '1. one',
    '- **A**: b',
  ],
  ...['{{wide', '::: tip', ':::', '!!! note "T"', '```ad-note', 'title: T', '^id', '___'],
  ...['<div class="descriptive">', '{{frontCover}}', '{wide}', 'A :: b', '==', '{{toc'],
  ...['- [ ] task', '  # nested', '> [!note] N', '> # quoted', '{{note', '}}', '\\page', '======'],
  ...[
    '**Cost:** `= A`',
    'www.example.org ~~x~~',
    '**「強」**い',
    '*a*_b_**"c"**d',
    '- TOC',
    '{:toc}',
  ],
]
const piece = fc.constantFrom(...LINES)
const container = fc.constantFrom('', '> ', '- ', '1. ', ' ', '# ', '|')
const mixed = fc.tuple(container, piece, fc.constantFrom('', ' ', '|', '\t'), piece)
const line = fc.oneof(
  piece,
  piece,
  mixed.map((parts) => parts.join('')),
)
const document = fc.array(line, { maxLength: 30, size: 'max' })
const SEED = 20_240_607

describe('parsing a section at a time', () => {
  it('gives what one parse of the whole file gives', () => {
    fc.assert(
      fc.property(document, fc.boolean(), fc.constantFrom(0, 0, 25), (parts, endsLine, stride) => {
        const text = parts.join('\n') + (endsLine ? '\n' : '')
        expect(parseFile(text, (_, make) => make(), stride)).toEqual(
          parseChunk(withoutComments(text), [], true, isBrew(withoutComments(text))).sections,
        )
      }),
      { seed: SEED, numRuns: 600 },
    )
  })

  it('gives after any series of edits what a fresh compile gives', () => {
    const edit = fc.tuple(fc.nat(30), fc.nat(2), fc.array(line, { maxLength: 2 }))
    fc.assert(
      fc.property(document, fc.array(edit, { maxLength: 6 }), (start, edits) => {
        const compile = createBookCompiler()
        const parts = [...start]
        for (const [at, removed, added] of [[0, 0, []], ...edits]) {
          parts.splice(at, removed, ...added)
          const source = sourceOf({ 'a.md': lines(...parts), 'b.md': lines(...start) })
          expect(compile(source)).toEqual(compileBook(source))
        }
      }),
      { seed: SEED, numRuns: 60 },
    )
  })

  it('reparses only the edited section, though the others move', () => {
    const compile = createBookCompiler()
    const page = (middle) => sourceOf(lines('# A', 'a', '# B', middle, '# C', '`Cap = 1`'))
    const before = compile(page('b'))
    const after = compile(page('b\n\nmore'))
    const kept = after.sections.map(({ content }, at) => content === before.sections[at].content)
    expect(kept).toEqual([true, false, true])
    expect([before.values[0].line, after.values[0].line]).toEqual([6, 8])
  })

  it('gives plain data that can cross from a worker', () => {
    const book = compileBook(sourceOf(lines(...LINES.filter((text) => !/^(?:`|~|<)/.test(text)))))
    expect(structuredClone(book)).toEqual(book)
  })
})
