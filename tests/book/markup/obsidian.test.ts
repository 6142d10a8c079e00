import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, gridOf, lines, markupOf } from '../books'
import { outlineOf, shown } from './shown'

describe('a vault', () => {
  it('links to a block by its id, wherever the id stands', () => {
    const blocks = ['>[!note]', '>Ask.', '>^ask', '', '| A | B |', '|-|-|', '| 1 | 2 |', '^t', '']
    const book = bookOf(
      lines(...blocks, '- x', '', '^list', '', '[[#^ask]] [[#^t]] [[rules#^list]]'),
    )
    expect(book.links.map(({ targetLine }) => targetLine)).toEqual([undefined, 5, 10])
    expect(faultsOf(book)).toEqual([])
    expect(book.tables[0].rows).toHaveLength(1)
    expect(markupOf(book)).not.toContain('^')
  })

  it('follows a link that starts with folders above the book', () => {
    const book = bookOf({
      'a.md': '[[Games/Sea/Gear/Oar|oar]] [[Sea/Boats/Oar]]',
      'Gear/Oar.md': 'Wood.',
    })
    expect(book.links.map(({ targetSectionId }) => targetSectionId)).toEqual([
      'gear-oar--oar',
      undefined,
    ])
  })

  it('prefers a file’s name to a nearer page’s alias', () => {
    const book = bookOf({
      'a.md': '[[Oar]]',
      'b.md': '---\naliases: [Oar]\n---\nx',
      'c/Oar.md': 'y',
    })
    expect(book.links[0].targetSectionId).toBe('c-oar--oar')
  })

  it('lets a link in a table have its bar, and leaves one in code as it is', () => {
    const book = bookOf(lines('# Ebb', '| A | B |', '|-|-|', '| [[#Ebb|out]] | `[[a|b]]` |'))
    expect(gridOf(book.tables[0])[1]).toEqual(['out', '[[a|b]]'])
    expect(faultsOf(book)).toEqual([])
  })

  it('titles a heading by the note that it embeds', () => {
    expect(outlineOf(bookOf({ 'a.md': '# ![[Oar]]', 'b/Oar.md': 'Wood.' }))[0]).toBe('1 Oar')
  })

  it('shows Dice Roller’s code as dice, or as a link to the table', () => {
    const table = ['| dice: 1d2 | Fish |', '|-|-|', '| 1 | Cod |', '^fish']
    const book = bookOf(lines('`dice: 2d6 + 1|noform` of `dice: [[rules^fish]]`', '', ...table))
    expect(markupOf(book)).toMatch(/^<p>2d6 \+ 1 of <a href=\S+ dataTargetLine=3>rules<\/a><\/p>/)
    expect(book.tables[0].columns).toEqual(['1d2', 'Fish'])
  })

  it('shows a note’s own name and fields where Dataview asks for them', () => {
    const text = lines(
      '---',
      'Hull: 4',
      '---',
      '# `=this.file.name`',
      '`= this.hull`, `=this.mast`',
    )
    const book = bookOf({ 'Skiff.md': text })
    expect([book.sections[0].title, markupOf(book)]).toEqual(['Skiff', '<p>4, –</p>'])
    expect(faultsOf(book)).toEqual([])
  })

  it('shows Dataview’s fields among words', () => {
    expect(shown('It has [oars:: 2] and (crew:: five (5)).')).toBe(
      '<p>It has <strong>oars:</strong> 2 and five (5).</p>',
    )
  })
})
