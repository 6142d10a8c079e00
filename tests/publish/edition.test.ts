import { toHtml } from 'hast-util-to-html'
import { describe, expect, it } from 'vitest'
import { editionOf } from '@core/publish/edition/edition'
import { compileRules } from '@core/compile/compile-rules'
import { bookOf, lines } from '../book/books'

function shown(pages, options = {}) {
  const edition = editionOf(compileRules(bookOf(pages)), options)
  return edition.book.sections.map((section) => toHtml(edition.contentOf(section)))
}

describe('an edition', () => {
  it('shows the result of an inline value, and a broken one as typed', () => {
    const [html] = shown('# A\n\nTake `Coins = 2 * 3`, not `= Nonsense`.')
    expect(html).toMatch(/<span data-value="Coins = 2 \* 3" class="value">6<\/span>/)
    expect(html).toContain('= Nonsense</code>')
  })

  it('turns a paragraph of odds into a table, with bars for a chart', () => {
    const [html] = shown('# A\n\n`= chart(2d6)`')
    expect(html.match(/data-share/g)).toHaveLength(11)
    expect(html).toMatch(/>7<\/td><td[^>]*>16.7%<.{0,120}data-share="1"/)
    expect(shown('# A\n\n`= odds(2d6)`')[0]).toMatch(/^(?!.*data-share).*<table class="odds">/s)
  })

  it('gives a ladder its dots, and leaves a list of steps alone', () => {
    expect(shown('# A\n\nTable: Might\n\n1. Weak\n3. Strong')[0]).toMatch(
      /data-rating="1" data-top="3".*data-rating="3" data-top="3"/,
    )
    expect(shown('# A\n\n20. Weak\n30. Strong')[0]).not.toContain('dots')
  })

  it('shows a plain 1, 2 as numbers, unless a trait has the name of its heading', () => {
    const list = '# Might\n\n1. Weak\n2. Strong\n\n'
    const withRules = (...rules) => shown(list + lines('```rules', ...rules, '```'))[0]
    expect(shown(list)[0]).not.toContain('dots')
    expect(shown('# Might\n\n0. Weak\n1. Strong')[0]).toContain('dots')
    expect(withRules('rate Luck up to 2')).not.toContain('dots')
    expect(withRules('rate Might up to 2')).toContain('dots')
    const gifts = '# Gifts\n\n| Gift |\n|-|\n| Might |\n\n'
    expect(shown(list + gifts)[0]).not.toContain('dots')
    const rated = lines('```rules', 'for each of Gifts', '  rate up to 2', '```')
    expect(shown(list + gifts + rated)[0]).toContain('dots')
  })

  it('has rules blocks, linked terms and dice only when asked', () => {
    const book = lines(
      ...['# A', '', 'A Sea Hag deals 2d6.', '', '```rules', 'let X = 1', '```', ''],
      ...['# Sea Hag', '', 'A foe.'],
    )
    const signs = { rulesBlocks: 'let X', linkTerms: 'auto', dice: '<button' }
    for (const [option, sign] of Object.entries(signs)) {
      expect(shown(book)[0]).not.toContain(sign)
      expect(shown(book, { [option]: true })[0]).toContain(sign)
    }
  })

  it('shows an embedded page once, though it embeds the first in turn', () => {
    const [first] = shown({
      'a.md': '# A\n\nBefore ![[b]] after.',
      'b.md': '# B\n\nTides.\n\n![[a]]\n\n## C\n\nReefs.',
    })
    expect(first).toMatch(/Before.*class="embed".*<p>Tides.*<h6>C<.*Reefs.*after/s)
    expect(first.match(/class="embed"/g)).toHaveLength(1)
  })

  it('shows an embed in an embed, in a list item, and as the text of a heading', () => {
    const [first] = shown({
      'a.md': '# ![[b]]',
      'b.md': '- ![[c]]',
      'c.md': '# One\n\nTides.\n\n# Two\n\nReefs.',
    })
    expect(first).toMatch(/<li.*class="embed".*Tides.*Reefs/s)
    expect(first.match(/class="embed"/g)).toHaveLength(1)
  })

  it('embeds only the block that is named', () => {
    const [first] = shown({ 'a.md': '# A\n\n![[b#^two]]', 'b.md': '# B\n\n- One\n- Two ^two\n' })
    expect(first).toContain('Two')
    expect(first).not.toContain('One')
  })
})
