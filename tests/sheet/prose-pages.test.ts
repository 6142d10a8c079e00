import { describe, expect, it } from 'vitest'
import { plainText } from '@core/book/section/tree'
import { newCharacter } from '@core/engine/new-character'
import { editionToExport } from '@core/players-edition/players-edition'
import { bookletOf } from '@core/publish/sheet/booklet'
import { screenPages } from '@core/publish/sheet/screen-pages'
import { worksheetOf } from '@core/publish/sheet/worksheet'
import { compileRules } from '@core/compile/compile-rules'
import { bookOf } from '../book/books'
import { rulesOf, smallBook } from './small-book'

const wordsOf = ({ passages }) =>
  passages.map(({ title, content }) => `${title}: ${plainText(content)}`).join('\n')

const PROSE = `## Hare

Hares are quick.

> [!gm]
> They are spies.

## Bear

Bears are slow.

## Might

1. Weak
2. Sturdy
3. Huge

## Weather

It rains.

## Glossary

- **Might**: What you can lift.
- **Sleet**: Cold rain.`
const GAME = [
  `budget Points = Kin.Most * 2
budget Experience as ledger
rate Might starting at 2 up to Kin.Most
  pay with Points costing if dot > 3 then 2 + 2 else 1
  pay with Experience costing 77`,
  PROSE,
]
const rules = rulesOf(...GAME)

describe('a personal booklet', () => {
  const open = editionToExport(smallBook(...GAME), {}).rules
  const words = wordsOf(bookletOf(open, { ...newCharacter(rules), answers: { Kin: 'Hare' } }))

  it('has her row, her passage, her rung and her terms', () => {
    for (const used of [/Hare ?5/, /Hares are quick/, /Sturdy/, /What you can lift/]) {
      expect(words).toMatch(used)
    }
  })

  it('has nobody else’s, and nothing for the GM', () => {
    expect(words).not.toMatch(/Mouse|Bear|Weak|Huge|rains|Sleet|spies|choose Kin/)
  })
})

describe('a creation worksheet', () => {
  const words = wordsOf(worksheetOf(rules))

  it('works out budgets, caps and prices for each answer that they hang on', () => {
    expect(words).toContain('Points: spend 6 (Mouse) or 10 (Hare) or 16 (Bear)')
    expect(words).toContain('starts at 2; at most 3 (Mouse) or 5 (Hare) or 8 (Bear)')
    expect(words).toContain('a dot costs 4 if the new rating > 3; otherwise 1')
  })

  it('prints the table that a roll is made on', () => {
    const table = 'Table: Omens\n\n| d4 | Omen |\n|---|---|\n| 1-3 | A crow |\n| 4 | A comet |'
    const rolled = wordsOf(worksheetOf(rulesOf('roll Sign = Omens[1d4].Omen', table)))
    expect(rolled).toMatch(/roll 1d4 on Omens, under Omen.*\n.*A crow.*A comet/)
  })

  it.each([
    ['max(sum([1d4, 1]), 2)', 'the higher of the total of [1d4, 1] and 2'],
    ['(1d4 + 1) * 2 - (3 - 1)', '(1d4 + 1) × 2 − (3 − 1)'],
    ['(1 + 1)d6 + 1d6!', '(1 + 1)d6 + 1d6!'],
  ])('puts %s into words, with the brackets that it needs', (formula, said) => {
    expect(wordsOf(worksheetOf(rulesOf(`roll Sign = ${formula}`)))).toContain(`roll ${said}`)
  })

  it('leaves out what is bought in play', () => {
    expect(words).not.toMatch(/Experience|77/)
  })
})

describe('the GM screen on paper', () => {
  const idOf = (title) => rules.book.sections.find((section) => section.title === title).id

  it('has each pin with its note, and the GM’s callouts', () => {
    const pins = [
      { title: 'Hare', section: idOf('Hare'), note: 'Ask about the war' },
      { title: 'Kins', section: idOf('Game'), table: 1, note: '' },
      { title: 'Gone', section: 'gone', note: 'Still mine' },
    ]
    const words = wordsOf(screenPages(rules, { bookId: 'game', pins }))
    expect(words).toMatch(
      /They are spies.*Ask about the war\n.*Mouse.*Bear.*\n.*no longer.*Still mine/,
    )
  })

  it('says what to do when nothing is pinned', () => {
    expect(() => screenPages(rules, { bookId: 'game', pins: [] })).toThrow('Pin a section')
  })
})

describe('the footnotes of an excerpt', () => {
  const noted = compileRules(
    bookOf(
      '# Oars\n\nPull.[^far] Feather.[^near]\n\n```rules\ntrack Wind up to 3\n```\n\n[^near]: Flat.\n\n' +
        '# Sails\n\nReef.[^other]\n\n[^far]: Together.\n\n[^other]: Early.',
    ),
  )
  const pins = [{ title: 'Oars', section: noted.book.sections[0].id, note: '' }]

  it.each([
    ['on the GM screen', () => screenPages(noted, { bookId: 'game', pins })],
    ['in a booklet', () => bookletOf(noted, newCharacter(noted))],
  ])('are each printed once %s, wherever they were written', (_, print) => {
    expect(wordsOf(print()).match(/Flat|Together|Early/g)).toEqual(['Flat', 'Together'])
  })
})
