import { describe, expect, it } from 'vitest'
import { withChanges } from '@core/writing/edits/book-text'
import { compileBook } from '@core/compile/compile-book'
import {
  chapterOrder,
  settingsOfLonePage,
  withChapterOrder,
} from '@core/writing/edits/chapter-order'
import { followRenamedFile } from '@core/writing/edits/follow-renamed-file'

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }))
const compile = (files) => compileBook({ name: 'b', files, characters: [], diagnostics: [] })
const pages = { 'a.md': '# A', 'b.md': '# B', 'c: d.md': '# C' }

describe('the order of chapters', () => {
  it('changes only the lines of the list', () => {
    const text =
      "---\ntitle:   'T'\nchapters: # in order\n- A # first\n# later\n- b.md\n- planned\n\nid: t\n---\nHi"
    const files = filesOf({ 'book.md': text, 'a.md': '', 'b.md': '' })
    expect(withChapterOrder(files, ['book.md', 'b.md', 'a.md']).text).toBe(
      "---\ntitle:   'T'\nchapters: # in order\n- b.md\n# later\n- A # first\n- planned\n\nid: t\n---\nHi",
    )
  })

  it.each([
    undefined,
    'Hi',
    '---\ntitle: T\n---\nHi',
    '---\nchapters: [a,\n  b]\ntitle: T\n---\n',
    '---\nchapters:\n---\n',
  ])('is written into the book.md %j', (text) => {
    const order = ['book.md', 'c: d.md', 'b.md', 'a.md']
    const front = withChapterOrder(filesOf(text ? { 'book.md': text, ...pages } : pages), order)
    expect(chapterOrder([front, ...filesOf(pages)])).toEqual(order)
    expect(compile([front, ...filesOf(pages)]).diagnostics).toEqual([])
  })

  it('needs no list while the names give it', () => {
    expect(withChapterOrder(filesOf(pages), Object.keys(pages))).toBeUndefined()
  })

  it('keeps the title of a one-page book that gets a second page', () => {
    const lone = filesOf({ 'a.md': '---\ntitle: Tides\nid: sea\nlayout: page\n---\n# A' })
    const { info, diagnostics } = compile([
      settingsOfLonePage(lone),
      ...lone,
      ...filesOf({ 'b.md': '# B' }),
    ])
    expect([info, diagnostics]).toEqual([{ id: 'sea', title: 'Tides' }, []])
  })
})

describe('links to a renamed file', () => {
  function renamed(text, title = 'Blows') {
    const files = filesOf({
      'a.md': text,
      'r/old war.md': `# ${title}\n\n## Hits`,
      'x/old war.md': '# X',
    })
    const changes = followRenamedFile(compile(files), files, 'r/old war.md', 'r/new (war).md')
    const [page, target, other] = withChanges(files, changes)
    const book = compile([page, { ...target, path: 'r/new (war).md' }, other])
    expect(book.diagnostics).toEqual([])
    return page.text
  }

  it.each([
    ['[a](r/old%20war.md#hits)', '[a](r/new%20%28war%29.md#hits)'],
    ['[a](<./r/old war>)', '[a](<./r/new%20%28war%29>)'],
    ['[a][1]\n\n[1]: r/old%20war.md', '[a][1]\n\n[1]: r/new%20%28war%29.md'],
    ['<a href="r/old%20war.html">a</a>', '<a href="r/new%20%28war%29.html">a</a>'],
    ['[[r/old war#Hits|hit]]', '[[r/new (war)#Hits|hit]]'],
    ['[[Old war]]', '[[new (war)|Old war]]'],
    ['| a |\n| - |\n| [[Old war]] |', '| a |\n| - |\n| [[new (war)\\|Old war]] |'],
  ])('follow in %j', (before, after) => {
    expect(renamed(before)).toBe(after)
  })

  it('stay if they name a heading, another file or no link at all', () => {
    const text = '[[Old war]] [[Hits]] [a](x/old%20war.md) r/old war.md'
    expect(renamed(text, 'Old war')).toBe(text)
  })
})
