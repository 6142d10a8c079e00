import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, lines, markupOf } from './books'

const PAGES = {
  'magic/Deep Wells.md': lines(
    '---',
    'aliases: [Springs]',
    'redirect_from: /old-wells/',
    '---',
    '# Wells',
    '## Dream Well',
    '- **Mote**: a spark. ^spark',
    '## Uses',
    'Table: Depths',
    '',
    '|Kind|',
    '|-|',
    '|Shallow|',
    '## Uses',
    '## Café & Bar {#drinks}',
    '<a name="Old"></a>Text',
  ),
  'magic/index.md': '# Magic',
  'magic/# Lists.md': '# All lists',
}

/** The line of the heading or passage that a link in another page leads to. */
function follow(link) {
  const book = bookOf({ ...PAGES, 'play/start.md': `# Start\n\n${link}\n\n## Next` })
  expect(faultsOf(book)).toEqual([])
  const [{ targetSectionId, targetLine }] = book.links
  const section = book.sections.find(({ id }) => id === targetSectionId)
  expect(markupOf(book)).toContain(`href=#${section.id}`)
  return `${section.title}:${targetLine ?? section.line}`
}

describe('links', () => {
  it.each([
    ['[[dream  well]]', 'Dream Well:6'],
    ['[[Mote]]', 'Dream Well:7'],
    ['[[Depths]]', 'Uses:11'],
    ['[[Shallow]]', 'Uses:13'],
    ['[[Deep Wells]]', 'Wells:5'],
    ['[[Springs]]', 'Wells:5'],
    ['[[# Lists]]', 'All lists:1'],
    ['[[#Next]]', 'Next:5'],
    ['[[magic/Deep Wells.md#Dream Well|a well]]', 'Dream Well:6'],
    ['[[Deep Wells#Wells#Café & Bar]]', 'Café & Bar:15'],
    ['[[Deep Wells#^spark]]', 'Dream Well:7'],
    ['![[Deep Wells#Uses]]', 'Uses:8'],
    ['|a|\n|-|\n|[[Mote\\|motes]]|', 'Dream Well:7'],
    ['[x](#next)', 'Next:5'],
    ['[x](../magic/Deep%20Wells.md#uses-1)', 'Uses:14'],
    ['[x](<../magic/deep wells.md#café--bar>)', 'Café & Bar:15'],
    ['[x](/magic/Deep%20Wells/#drinks)', 'Café & Bar:15'],
    ['[x](/site/magic/Deep%20Wells.html?a=1#old)', 'Café & Bar:16'],
    ['[x](../magic/%23%20Lists.md)', 'All lists:1'],
    ['[x](/old-wells)', 'Wells:5'],
    ['[x](../magic/)', 'Magic:1'],
    ['[x]({{ site.baseurl }}{% link magic/index.md %})', 'Magic:1'],
    ["[x]({{ '/magic/' | relative_url }})", 'Magic:1'],
    ['<a href="#next">x</a>', 'Next:5'],
  ])('follow %j', (link, target) => expect(follow(link)).toBe(target))

  it('show their label, or else their target', () => {
    const markup = markupOf(bookOf('# A\n[[A|one]] [[rules#A]] \\[[A]] `[[A]]`'))
    expect(markup.replace(/<\/?a[^>]*>/g, '_')).toBe(
      '<p>_one_ _rules › A_ [[A]] <code>[[A]]</code></p>',
    )
  })

  it('prefer another section to the one they stand in', () => {
    const { links, sections } = bookOf({ 'a.md': '# Spells\n[[Spells]]', 'b.md': '# B\n## Spells' })
    expect(links[0].targetSectionId).toBe(sections[2].id)
  })

  it('keep web and mail addresses, typed bare or not', () => {
    const markup = markupOf(bookOf('[a](https://example.org/?q=1) www.example.org <a@example.org>'))
    expect(markup.match(/href=[^>]*/g)).toEqual([
      'href=https://example.org/?q=1',
      'href=http://www.example.org',
      'href=mailto:a@example.org',
    ])
  })

  it('use definitions and footnotes from under other headings', () => {
    const book = bookOf(
      lines('# A', '[site][s] x[^n]', '# B', '[s]: https://example.org', '[^n]: Note'),
    )
    expect(book.links).toMatchObject([
      { target: 'https://example.org', line: 2, column: 1 },
      { targetSectionId: book.sections[1].id, targetLine: 5 },
    ])
    expect(markupOf(book)).toContain('<div dataFootnote><p><sup>n</sup> Note</p></div>')
  })

  it('keep their words but no address when dead', () => {
    expect(markupOf(bookOf('[[Nowhere]]'))).toBe('<p><a dataDead>Nowhere</a></p>')
  })
})

describe('pictures', () => {
  it.each(['![Map](../art/The%20Map.png)', '![Map](/art/the%20map.PNG)', '![[The Map.png|Map]]'])(
    'give %s its path in the book and no src',
    (text) => {
      const book = bookOf({ 'play/a.md': text }, { images: ['art/The Map.png'] })
      expect(markupOf(book)).toBe('<p><img alt=Map dataBookPath=art/The Map.png></img></p>')
    },
  )

  it('leave their description when they cannot be shown', () => {
    expect(markupOf(bookOf('![Map](https://example.org/a.png)'))).toBe(
      '<p><span dataMissingImage>Map</span></p>',
    )
  })
})

it('follows MkDocs’ anchors, which drop accents and count repeats', () => {
  const book = bookOf(
    '# Año\n[a](#bendicion) [b](#bendicion_1)\n## Bendición\n## Luz\n### Bendición\n',
  )
  const lineOf = ({ targetSectionId }) =>
    book.sections.find(({ id }) => id === targetSectionId).line
  expect(book.links.map(lineOf)).toEqual([3, 5])
})
