import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, lines } from './books'

const settings = (...text) => ({ 'book.md': lines('---', ...text, '---'), 'combat.md': '# Combat' })
const wide = (cell) => `|${`${cell}|`.repeat(201)}`

describe('a mistake is reported at its line, with the remedy', () => {
  it.each([
    ['book.md:3 error bad-front-matter', settings('id: a', 'title: A: B'), /quotes/],
    ['book.md:1 error bad-front-matter', { 'book.md': '---\ntitle: A\n# A' }, /three dashes/],
    ['rules.md:2 warning bad-front-matter', '---\ntitle: A: B\n---\n', /quotes/],
    ['book.md:3 warning unknown-setting', settings('id: a', 'titel: A'), /Did you mean "title"/],
    ['book.md:2 error bad-setting', settings('accent: url(x)'), /#8a2b3c/],
    ['book.md:2 error bad-setting', settings('id: ../a'), /hyphens/],
    ['book.md:2 error bad-setting', settings('title: { a: b }'), /one line of text/],
    ['book.md:2 error bad-setting', settings('chapters: combat.md'), /list/],
    ['book.md:3 error missing-chapter', settings('chapters:', '- combta.md'), /mean "combat"/],
    [
      'book.md:4 warning repeated-chapter',
      settings('chapters:', '- combat', '- combat.md'),
      /twice/,
    ],
    ['rules.md:4 warning ragged-row', lines('a|b', '-|-', '1|2', '1|2|3'), /3 cells.*has 2/],
    ['rules.md:3 warning ragged-row', lines('a|b|c', '-|-|-', '1|2'), /missing \|/],
    [
      'rules.md:2 warning broken-table',
      lines('# A', '|a|b|c|', '|---|---|', '|1|2|3|'),
      /same number/,
    ],
    ['rules.md:1 warning table-too-wide', lines(wide('a'), wide('-')), /200 columns/],
    ['rules.md:2 warning stray-caption', lines('# A', 'Table: Gear', '', 'Text'), /just above/],
    ['rules.md:2 warning unclosed-fence', lines('# A', '```rules', '# B'), /End it with/],
    ['rules.md:1 warning unclosed-fence', lines('```rules', '# B', '```rules', '```'), /End it/],
    ['rules.md:2 warning unclosed-html', lines('# A', '<style> p {}', '# B'), /<\/style>/],
    ['rules.md:2 warning dead-link', lines('# Dream Well', '[[Dreem Well]]'), /mean "Dream Well"/],
    ['rules.md:2 warning dead-link', lines('# Dream Well', '[a](#dream-wel)'), /mean "dream-well"/],
    ['rules.md:1 warning dead-link', '[a](rulez.md)', /mean "rules.md"/],
    ['rules.md:1 warning unsafe-link', '[a](javascript:x)', /https:/],
    ['rules.md:1 warning remote-image', '![a](https://example.org/a.png)', /book's folder/],
    ['rules.md:1 warning missing-image', '![a](mop.png)', /mean "map.png"/],
    ['rules.md:1 warning missing-image', '![a](../map.png)', /outside the book/],
  ])('%s (%#)', (fault, pages, remedy) => {
    const book = bookOf(pages, { images: ['map.png'] })
    expect(faultsOf(book)).toEqual([fault])
    expect(book.diagnostics[0].message).toMatch(remedy)
  })

  it('keeps the settings above a broken one', () => {
    expect(bookOf(settings('id: tides', 'title: A: B')).info.id).toBe('tides')
  })
})

describe('nested-too-deep', () => {
  it.each([
    ['quotes', `${'> '.repeat(50_000)}x`],
    ['list markers', `${'- '.repeat(101)}x`],
    ['tags', '<div>'.repeat(101)],
    ['very many tags', '<span>'.repeat(20_000)],
    ['emphasis', `${'*a '.repeat(200)}${'a* '.repeat(200)}`],
  ])('refuses a file of %s, and opens the rest', (_, text) => {
    const book = bookOf({ 'a.md': `# A\n\n${text}`, 'b.md': '# B' })
    expect(faultsOf(book)).toEqual(['a.md:3 error nested-too-deep'])
    expect(book.sections.at(-1).title).toBe('B')
  })

  it('allows 100 levels, and a long rule of dashes', () => {
    expect(faultsOf(bookOf(lines(`${'> '.repeat(100)}x`, '', '- '.repeat(200))))).toEqual([])
  })
})
