import { expect, it } from 'vitest'
import { followRenamedFile } from '@core/writing/edits/follow-renamed-file'
import { withChanges } from '@core/writing/edits/book-text'
import { bookOf, faultsOf, gridOf, lines, sourceOf } from './books'

it('takes an unquoted colour on any line, and warns of a cover that is not there', () => {
  const settings = lines('---', 'title: T', 'accent: #1f5f7a # sea', 'cover: nothere.jpg', '---')
  const book = bookOf({ 'book.markdown': settings, 'a.md': '# A' }, { images: ['there.jpg'] })
  expect(book.info).toMatchObject({ title: 'T', accent: '#1f5f7a' })
  expect(faultsOf(book)).toEqual(['book.markdown:4 warning missing-image'])
})

it('reports an unfinished merge, and reads its first version meanwhile', () => {
  const conflict = ['<<<<<<< HEAD', '| Axe | 2 |', '=======', '| Axe | 3 |', '>>>>>>> theirs']
  const book = bookOf(lines('| Item | Cost |', '|--|--|', ...conflict, '| Bow | 4 |'))
  expect(faultsOf(book)).toEqual(['rules.md:3 error merge-conflict'])
  expect(gridOf(book.tables[0]).slice(1)).toEqual([
    ['Axe', '2'],
    ['Bow', '4'],
  ])
  expect(book.tables[0].rows[1][0].line).toBe(8)
  expect(faultsOf(bookOf(lines('```', ...conflict, '```')))).toEqual([])
})

it('keeps a renamed page on the list of the GM’s', () => {
  const pages = { 'book.md': lines('---', "gm: [b, 'end.md']", '---'), 'end.md': '', 'b.md': '' }
  const { files } = sourceOf(pages)
  const [front] = withChanges(files, followRenamedFile(bookOf(pages), files, 'end.md', 'fin.md'))
  expect(front.text).toBe(lines('---', 'gm: [b, "fin.md"]', '---'))
})
