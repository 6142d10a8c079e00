import { editionToExport } from '@core/players-edition/players-edition'
import { describe, expect, it } from 'vitest'
import { bookOf, lines, sourceOf } from '../book/books'
import { linkFaults, siteOf } from './pages'

const pagesOf = (site) => [...site.keys()].filter((name) => site.get(name).includes('<main')).sort()

describe('a site', () => {
  it('names its pages safely and apart, whatever else the book holds', () => {
    const paths = ['Index.md', 'con.md', 'Épée.md', 'epee.md', '# Spells.md', '戦闘.md', 'Бой.md']
    const pages = Object.fromEntries(paths.map((path) => [path, '# A title\n\nText.']))
    const site = siteOf(bookOf(pages))
    const names = pagesOf(site)
    expect(names).toHaveLength(paths.length + 2)
    expect(names).toContain('spells.html')
    for (const name of names) expect(name).toMatch(/^(?!con\.)[a-z\d][a-z\d_-]*\.html$/)
    expect(pagesOf(siteOf(bookOf({ 'a.md': '# New', ...pages })))).toEqual(
      ['a.html', ...names].sort(),
    )
    expect(linkFaults(site)).toEqual([])
  })

  it('cuts a very long chapter into a page for each section', () => {
    const text = 'Words and more words. '.repeat(2000)
    const site = siteOf(bookOf(`# Spells\n\n## Frost\n\n${text}\n\n## Flame\n\n${text}\n\n# End`))
    expect(site.get('rules.html')).toMatch(/class="child-pages".*frost\.html.*flame\.html/)
    expect(site.get('flame.html')).toMatch(
      /rel="prev" href="frost.html".*rel="next" href="end.html"/,
    )
  })

  it('keeps a writer’s text as text', () => {
    const odd = '\\<img src=x\\> "quoted" \\</title\\>'
    const site = siteOf(
      bookOf({
        'book.md': lines('---', `title: '<img src=x> "Odd"'`, '---'),
        'a.md': lines(`# ${odd}`, '', `${odd} [it](b.md)`),
        'b.md': lines('# Glossary', '', `- **Hex**: ${odd}`, `- **Jinx**: ${odd}`),
      }),
    )
    for (const name of pagesOf(site)) {
      expect(site.get(name)).not.toContain('<img')
      expect(site.get(name).match(/<\/title>/g)).toHaveLength(1)
    }
    expect(site.get('terms.html')).toContain('&#60;img src=x&#62; &#34;quoted&#34;')
  })

  it('has what is for the GM in no file, unless it is asked for', () => {
    const source = sourceOf({
      'a.md': lines(
        '# Vault',
        '',
        '> [!gm] Zanzibar',
        '> **Quince** waits.[^1]',
        '>',
        '> - **Yarrow**: a key',
        '> - **Xebec**: a ship',
        '>',
        '> ```rules',
        '> let Vault = 1',
        '> renamed "Umber" to Vault',
        '> ```',
        '',
        '[^1]: Wombat.',
      ),
      'b.md': lines('# Hall', '', 'See [the vault](a.md), and ![[a]]'),
    })
    const secrets = /zanzibar|quince|yarrow|xebec|wombat|umber\b/gi
    const found = (site) => new Set([...site.values()].join().toLowerCase().match(secrets))
    const siteFor = (withGm) =>
      siteOf(editionToExport(source, { withGm }).rules.book, { rulesBlocks: true })
    expect([...found(siteFor(false))]).toEqual([])
    expect(found(siteFor(true)).size).toBe(6)
  })

  it('has a front page even when the book has no text', () => {
    expect(pagesOf(siteOf(bookOf({ 'book.md': '' })))).toContain('index.html')
  })
})
