import { resolveBook } from '@core/reference/resolve-book'
import { searchDataOf } from '@core/reference/search/search-data'
import { withoutGmCallouts } from '@core/reference/without-gm'
import { compileRules } from '@core/rules/compile-rules'
import { describe, expect, it } from 'vitest'
import { bookOf, lines, markupOf } from '../book/books'

const book = bookOf(
  lines(
    '# Harbour',
    'The toll is `= Toll`. Ask about [[secret-term|the cove]].',
    '',
    '> [!GM] secret-title',
    '> secret-prose,[^1] `Toll = 7` and [[Spells|secret-link]].',
    '>',
    '> | secret-column | Cost |\n> |-|-|\n> | secret-row | 1 |',
    '>',
    '> Table: secret-list\n>\n> - **secret-term**: secret-definition',
    '',
    '> [!note] Open',
    '',
    '- **Tide**: turns `= 1 + 1` times',
    '  > [!gm]\n  > secret-nested `= 900 + 99`',
    '',
    '[^1]: secret-footnote',
    '# Spells',
    '## Spark\n**Cost:** 1\n\nLights a wick.\n\n> [!gm]\n> secret-entry',
    '## Gale\n**Cost:** 2',
  ),
)
const open = resolveBook(compileRules(book), withoutGmCallouts(book))

describe('a book without its GM callouts', () => {
  it('has nothing that came from them', () => {
    expect(JSON.stringify([open, searchDataOf(open)]).match(/secret-\w+|900|999/g)).toBeNull()
  })

  it('keeps the rest, with the values that it quotes', () => {
    expect(searchDataOf(open).sections[0].passages[0].text).toBe(
      'The toll is 7. Ask about the cove.',
    )
    expect(markupOf(open)).toContain('dataCallout=note')
    expect(open.terms).toMatchObject([{ name: 'Tide', definition: 'turns 2 times' }])
    expect(open.tables.at(-1).rows[0].at(-1).text).toBe('Lights a wick.')
  })

  it('leaves the whole book as it was', () => {
    expect(markupOf(book)).toContain('secret-prose')
  })
})
