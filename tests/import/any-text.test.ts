import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { htmlToMarkdown } from '@core/writing/import/html-to-markdown'
import { draftText } from '@core/writing/import/draft-text'
import { lostWords, rejectAll, shownText, sourceFrom } from './imports'

const WORDS = [
  'Salt',
  'TIDE',
  'the rope',
  'Émile',
  '潮',
  'd6',
  '7',
  '12',
  'and a long run of plain words',
]
const MARKS = [
  ...'*_`~<>[](){}|\\#&!%^=:.,-+/"$@•',
  ...['**', '--', ' - ', ': ', '\t', '   ', '```', '{{', '}}', '[[', ']]', '%%', '==', '::', '<b>'],
  ...[
    '<!--',
    '&amp;',
    '{% if %}',
    '{:toc}',
    '[!note]',
    '[^1]',
    'https://a.org/b_c',
    'www.a.org/b_c',
    'a@b.org',
  ],
]
const OPENERS = [
  '',
  '',
  '',
  '- ',
  '  - ',
  '• ',
  '0. ',
  '1. ',
  '2. ',
  '3) ',
  '4-6 ',
  '# ',
  '> ',
  '    ',
]

const pieces = fc.array(fc.constantFrom(...WORDS, ...WORDS, ...MARKS, ' ', ' ', ' '), {
  maxLength: 7,
})
const line = fc.oneof(
  fc.tuple(fc.constantFrom(...OPENERS), pieces).map(([opener, rest]) => opener + rest.join('')),
  fc
    .tuple(pieces, fc.constantFrom(': ', '\t', ' | '), pieces)
    .map((parts) => `Oar${parts.flat().join('')}`),
  fc.constantFrom('', '', '---', '====', 'Boats', 'Roll these:'),
)
const text = fc.array(line, { maxLength: 14 }).map((lines) => lines.join('\n'))
const RUNS = { seed: 4, numRuns: 600 }

const draftFor = (typed) => ({ title: 'Z', blocks: draftText(typed).blocks })

describe('any plain text', () => {
  it('loses no word, whichever proposals are rejected', () => {
    fc.assert(
      fc.property(text, fc.array(fc.boolean()), (typed, rejections) => {
        const decisions = { ...rejections.map((rejected) => ({ rejected })) }
        const book = compileBook(sourceFrom(draftFor(typed), decisions))
        expect(lostWords(typed, book)).toEqual([])
        expect(book.diagnostics).toEqual([])
      }),
      RUNS,
    )
  })

  it('shows every character as it was typed when all are rejected', () => {
    fc.assert(
      fc.property(text, (typed) => {
        const draft = draftFor(typed)
        const book = compileBook(sourceFrom(draft, rejectAll(draft)))
        const untitled = { sections: book.sections.map((section) => ({ ...section, title: '' })) }
        expect(shownText(untitled).replace(/\s/g, '')).toBe(typed.replace(/\s/g, ''))
      }),
      RUNS,
    )
  })

  it('is read whatever its characters, as text and as HTML', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (typed) => {
        const kept = draftText(typed).blocks.map(({ original }) => original)
        expect(kept.join('').match(/\p{L}/gu)).toEqual(typed.match(/\p{L}/gu))
        expect(htmlToMarkdown(`<table><td>${typed}`)).toBeTypeOf('string')
      }),
      RUNS,
    )
  })

  it.each([
    ['dashes', `${'-'.repeat(50_000)}x`],
    ['spaces', `a${' '.repeat(50_000)}b\nc${' '.repeat(50_000)}d  e`],
    ['one word', 'A'.repeat(100_000)],
    ['one label', 'Ann: yes\n'.repeat(5_000)],
    ['short lines', 'Oar\n'.repeat(5_000)],
    ['rules', '----\n'.repeat(5_000)],
  ])('gets through a long run of %s', (_, typed) => {
    const kept = draftText(typed).blocks.map(({ original }) => original)
    expect(kept.join('\n')).toBe(typed.trim())
  })
})
