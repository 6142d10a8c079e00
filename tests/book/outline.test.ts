import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, lines, markupOf } from './books'

const outlineOf = (book) => book.sections.map(({ depth, title }) => `${depth} ${title}`)
const filesOf = (book) => [...new Set(book.sections.map(({ file }) => file))]
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, '# Title\n']))
const front = (...settings) => lines('---', ...settings, '---')

describe('sections', () => {
  it('run from a heading to the next, with their lines and parents', () => {
    const book = bookOf(
      lines('---', 'a: b', '---', 'Hello', '# One', 'x', '### Two', '', '## *Three*'),
    )
    const titleOf = (id) => book.sections.find((section) => section.id === id)?.title
    expect(book.sections.map((s) => [s.title, s.line, s.endLine, titleOf(s.parentId)])).toEqual([
      ['Test Game', 4, 4, undefined],
      ['One', 5, 6, undefined],
      ['Two', 7, 8, 'One'],
      ['Three', 9, 9, 'One'],
    ])
  })

  it('start at setext and HTML headings, also inside a div', () => {
    const text = lines(
      'One',
      '===',
      '',
      'Two',
      '---',
      '<div>',
      '<h3>Three</h3>',
      '',
      '### Four',
      '</div>',
    )
    expect(outlineOf(bookOf(text))).toEqual(['1 One', '2 Two', '3 Three', '3 Four'])
  })

  it('do not start inside a fence, a comment, a quote or a table cell', () => {
    const hidden = [
      '```',
      '# a',
      '```',
      '<!--',
      '# b',
      '-->',
      '> # c',
      '',
      '<table><tr><td>',
      '',
      '# d',
    ]
    expect(outlineOf(bookOf(lines('# One', ...hidden)))).toEqual(['1 One'])
  })

  it("put a file's highest headings at the top, and title a file that has none", () => {
    const book = bookOf({ 'a.md': '### Spell\n#### Use', '02-cold_iron.md': 'Text' })
    expect(outlineOf(book)).toEqual(['1 Cold iron', '1 Spell', '2 Use'])
  })

  it('count dataLine from the heading', () => {
    const [, second] = bookOf(lines('# One', 'x', '# Two', '', 'y')).sections
    expect(second.content.children[0].properties.dataLine).toBe(2)
  })

  it('keep their ids when other sections are added, even ones of the same title', () => {
    const rest = lines('# Goblin', '## Actions', '# Orc', '## Actions')
    const before = bookOf(rest).sections.map(({ id }) => id)
    const after = bookOf(`# Elf\n## Actions\n${rest}`).sections.map(({ id }) => id)
    expect(after.slice(2)).toEqual(before)
  })

  it('have distinct ids whatever their titles', () => {
    const text = lines('# A', '# A', '# A 2', '# ???', '#', '# __proto__', '# 魔法')
    const ids = bookOf({ 'a b.md': text, 'a-b.md': text }).sections.map(({ id }) => id)
    expect(new Set(ids).size).toBe(14)
  })

  it('are the same with CRLF line ends and a byte-order mark', () => {
    const text = lines('---', 'title: T', '---', '# A', '```rules', 'let X = 1', 'let Y = 2', '```')
    expect(bookOf(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(bookOf(text))
  })

  it('are the same with a byte-order mark under the front matter', () => {
    const [header, body] = ['---\ntitle: T\n---\n', lines('# A', '', 'See [[B]].', '# B')]
    expect(bookOf(`${header}\ufeff${body}`)).toEqual(bookOf(header + body))
  })

  it('keep prose between two rules at the top of a file', () => {
    expect(markupOf(bookOf('---\n\nOnce upon a time.\n\n---\n'))).toContain('Once upon a time.')
  })
})

describe('book.md', () => {
  it('describes the book, with every value as typed', () => {
    const settings = ['id: tides', 'Title: Tides', 'version: 1.10', 'description: "Salt: a game"']
    const book = bookOf({
      'book.md': front(...settings, 'credits: [A, B]', 'language: pt-BR', 'accent: #8a2b3c'),
    })
    expect(book.info).toEqual({
      id: 'tides',
      title: 'Tides',
      version: '1.10',
      description: 'Salt: a game',
      credits: 'A, B',
      language: 'pt-BR',
      accent: '#8a2b3c',
    })
    expect(faultsOf(book)).toEqual([])
  })

  it('is not needed: the name gives the id and the title', () => {
    expect(bookOf('x', { name: 'Salt & Tides.md' }).info).toEqual({
      id: 'salt-tides',
      title: 'Salt & Tides',
    })
  })

  it('may be replaced by the front matter of a book of one file', () => {
    const book = bookOf(front('title: Tides', 'layout: page'))
    expect([book.info.title, faultsOf(book)]).toEqual(['Tides', []])
  })
})

describe('reading order', () => {
  it("is natural, with a folder's introduction first", () => {
    const order = [
      'README.md',
      '2 a.md',
      '10 a.md',
      'Élan.md',
      'f.md',
      'f/index.md',
      'f/a.md',
      'f g.md',
    ]
    expect(filesOf(bookOf(pages(...order.toReversed())))).toEqual(order)
  })

  it('is book.md, its chapters and then the rest', () => {
    const book = bookOf({
      ...pages('a.md', 'y/1.md', 'y/2.md', 'z.md', 'x.md'),
      'book.md': `${front('chapters:', '  - ./Z.md', '  - y/', '  - x')}Welcome`,
    })
    expect(filesOf(book)).toEqual(['book.md', 'z.md', 'y/1.md', 'y/2.md', 'x.md', 'a.md'])
  })

  it('follows and nests as SUMMARY.md does', () => {
    const summary = lines('# Summary', '- [Z](z.md)', '  - [B](b%20c.md)', '- [A](./a.md)')
    const book = bookOf({ 'a.md': '# A', 'b c.md': '# B', 'z.md': '# Z', 'SUMMARY.md': summary })
    expect(outlineOf(book)).toEqual(['1 Z', '2 B', '1 A'])
  })

  it('does not follow a page of rules that is called summary.md', () => {
    const book = bookOf({ ...pages('a.md', 'b.md', 'c.md'), 'summary.md': 'See [c](c.md).' })
    expect(filesOf(book)[0]).toBe('a.md')
  })

  it("follows and nests by Jekyll's front matter", () => {
    const book = bookOf({
      'a.md': front('title: Last', 'nav_order: 10'),
      'b.md': front('title: First', 'nav_order: 2'),
      'c/x.md': front('title: Tools', 'parent: Last'),
      'c/y.md': front('title: Tools', 'parent: First'),
      'd.md': front('title: Dice', 'parent: Tools', 'grand_parent: First'),
    })
    expect(outlineOf(book)).toEqual(['1 First', '2 Tools', '3 Dice', '1 Last', '2 Tools'])
  })

  it("keeps pages that are each other's parents", () => {
    const book = bookOf({
      'a.md': front('title: A', 'parent: B'),
      'b.md': front('title: B', 'parent: A'),
    })
    expect(filesOf(book)).toEqual(['a.md', 'b.md'])
  })
})
