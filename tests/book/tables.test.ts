import { compileRules } from '@core/compile/compile-rules'
import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, gridOf, lines, markupOf } from './books'

const tablesOf = (...text) => bookOf(lines('# Gear', ...text)).tables
const rowsOf = (...text) => gridOf(tablesOf(...text)[0]).map((row) => row.join('|'))
const PIPE = ['| Name | Cost |', '|---|--:|', '| **Rope** |  2  |']

describe('pipe tables', () => {
  it('give trimmed plain text, each cell at its place', () => {
    const [table] = tablesOf('', ...PIPE)
    expect(table).toMatchObject({ name: 'Gear', captioned: false, kind: 'pipe', line: 3 })
    expect(table.rows).toEqual([
      [
        { text: 'Rope', file: 'rules.md', line: 5, column: 3 },
        { text: '2', file: 'rules.md', line: 5, column: 15 },
      ],
    ])
  })

  it.each([
    ['above', ['Table: Tools', '', ...PIPE]],
    ['touching', ['Table: Tools', ...PIPE]],
    ['in bold and lower case', ['**table:  Tools**', '', ...PIPE]],
    ['ending a paragraph', ['Buy these.', 'Table: Tools', '', ...PIPE]],
    ['below', [...PIPE, '', 'Table: Tools']],
    ['below and touching', [...PIPE, 'Table: Tools']],
    ['in a quote', ['Table: Tools', '', ...PIPE].map((line) => `> ${line}`)],
  ])('take their name from a caption %s', (_, text) => {
    const book = bookOf(lines(...text))
    expect(book.tables).toMatchObject([{ name: 'Tools', captioned: true, rows: { length: 1 } }])
    expect(markupOf(book)).toContain('<table><caption>Tools</caption>')
    expect(markupOf(book)).not.toMatch(/table:/i)
  })

  it('keep the words of ragged rows, and skip empty ones', () => {
    expect(rowsOf('a|b|c', '-|-|-', '1|2', '| | | |', '1|2|3|4', '1|2|3| |')).toEqual([
      'a|b|c',
      '1|2|',
      '1|2|3 | 4',
      '1|2|3',
    ])
  })

  it('read an escaped bar, a line break and a footnote mark as a reader would', () => {
    expect(rowsOf('|a|', '|-|', '|x \\| y<br>z[^1]|', '', '[^1]: Note')[1]).toBe('x | y z')
  })

  it.each([
    ['a bold row', ['| | |', '|-|-|', '|**Name**|**Use**|', '|Rope|Climb|'], 'Name|Use', 1],
    ['words over numbers', ['|||', '|-|-|', '|d6|Name|', '|1|Ann|'], 'd6|Name', 1],
    ['a row under a title', ['|Prices||', '|-|-|', '|Name|Cost|', '|Rope|2|'], 'Name|Cost', 1],
    ['numbered columns', ['| | |', '|-|-|', '|1|Ann|', '|2|Bo|'], 'Column 1|Column 2', 2],
  ])('replace a blank header with %s', (_, text, header, count) => {
    const [first, ...rest] = rowsOf(...text)
    expect([first, rest.length]).toEqual([header, count])
  })

  it('mark a cell that is one value, and cut a cell at the values among its words', () => {
    const [[whole, mixed]] = tablesOf('a|b', '-|-', '`= 4 * 2`|Up to `= Cap` dots')[0].rows
    expect(whole.value).toMatchObject({ formula: '4 * 2', line: 4, file: 'rules.md' })
    expect(mixed.value).toBeUndefined()
    expect(mixed.parts).toMatchObject(['Up to ', { formula: 'Cap', line: 4 }, ' dots'])
  })

  it("read Homebrewery's header rows and spans", () => {
    const text = ['| A | Wide ||', '| B | C | D |', '|-|-|-|', '| 1 | 2 | 3 |', '| x ^| 4 ||']
    expect(rowsOf(...text)).toEqual(['A B|Wide C|Wide D', '1 x|2|3', '1 x|4|4'])
    expect(faultsOf(bookOf(lines(...text)))).toEqual([])
  })
})

describe('HTML tables', () => {
  it('repeat a spanning cell in each place that it covers', () => {
    expect(
      rowsOf(
        '<table><tr><th rowspan=2>Name<th colspan=2>Range<tr><th>Near<th>Far',
        '<tr><td rowspan=2>Bow<td>1<td>2<tr><td colspan=2>3</table>',
      ),
    ).toEqual(['Name|Range Near|Range Far', 'Bow|1|2', 'Bow|3|3'])
  })

  it('may have blank lines between all tags, and Markdown in cells', () => {
    const tags = '<table> <caption> Odds </caption> <tr> <td> Roll </td> </tr> <tr> <td> *+8* </td>'
    const [table] = tablesOf(`${tags} </tr> </table>`.replaceAll(' ', '\n\n'))
    expect(table).toMatchObject({ name: 'Odds', kind: 'html', line: 2 })
    expect(gridOf(table)).toEqual([['Roll'], ['+8']])
    expect(table.rows[0][0].line).toBe(24)
  })

  it('are not blown up by an absurd span', () => {
    const [table] = tablesOf('<table><tr><td colspan=99999999 rowspan=99999999>x</table>')
    expect(table.columns).toHaveLength(200)
  })
})

describe('ladders', () => {
  it('take the typed numbers as ratings, on the page too', () => {
    const text = ['0. None', '1. Few', '   more', '5. Many']
    expect(rowsOf(...text)).toEqual(['Rating|Text', '0|None', '1|Few more', '5|Many'])
    expect(markupOf(bookOf(lines(...text)))).toContain('<li value=5>Many')
  })

  it('count up when every item is typed as 1', () => {
    expect(rowsOf('1. a', '1. b').slice(1)).toEqual(['1|a', '2|b'])
  })

  it('keep a rung 0 that is typed right under the caption', () => {
    const [table] = tablesOf('Table: Allies', '0. None', '1. One')
    expect(table).toMatchObject({ name: 'Allies', line: 3 })
    expect(gridOf(table).slice(1)).toEqual([
      ['0', 'None'],
      ['1', 'One'],
    ])
  })

  it.each([
    ['steps', ['Follow these steps:', '', '1. Roll', '2. Add']],
    ['a list that goes on from 3', ['3. Roll', '4. Add']],
    ['a list in an example', ['> [!example]', '> 1. Roll', '> 2. Add']],
  ])('are not made of %s', (_, text) => {
    expect(tablesOf(...text)).toEqual([])
  })

  it("leave the heading's name to a table in the same section", () => {
    expect(tablesOf('1. Choose', '2. Pay', '', ...PIPE).map(({ kind }) => kind)).toEqual(['pipe'])
  })
})

describe('term lists', () => {
  it.each([
    '- **@**: #',
    '* **@:** #',
    '- __@__ — #',
    '- **@** - #',
    '- **@.** #',
    '- ***@***. #',
    '- **@** : #',
    '- **@**：#',
    '- *@*: #',
    '- **@** #',
    '- @: #',
    '- **@**: #\n',
    '**@**: #',
    '**@:** #\n',
  ])('are read when typed as %j', (form) => {
    const entry = (term, text) => form.replace('@', term).replace('#', text)
    const book = bookOf(lines(entry('Cold Iron', 'Hurts.'), entry('Salt', 'Wards.')))
    expect(book.terms.map(({ name, definition }) => [name, definition])).toEqual([
      ['Cold Iron', 'Hurts.'],
      ['Salt', 'Wards.'],
    ])
    expect(book.tables).toMatchObject([{ kind: 'terms', columns: ['Term', 'Text'] }])
  })

  it('lose only the item that has no term', () => {
    const { terms } = bookOf(lines('- **A**: 1', '- stray words', '- **B** (rare): -2'))
    expect(terms.map(({ name, definition, line }) => [name, definition, line])).toEqual([
      ['A', '1', 1],
      ['B', '(rare) -2', 3],
    ])
  })

  it('are not made of sentences that open in bold', () => {
    expect(tablesOf('- **If you fail,** you fall.', '- **If you tie,** you slip.')).toEqual([])
  })

  it('may be bare names under a caption', () => {
    const book = bookOf(lines('Table: Skills', '', '- Lore', '- Fight'))
    expect(gridOf(book.tables[0]).map(([name]) => name)).toEqual(['Term', 'Lore', 'Fight'])
    expect(markupOf(book)).toMatch(/^<p className=caption>Skills<\/p><ul>/)
  })

  it("leave their heading's name to the table that they explain", () => {
    const book = bookOf(lines('# Gear', ...PIPE, '', '- **Rope**: costs `= Gear[Rope].Cost`.'))
    expect(faultsOf(compileRules(book))).toEqual([])
  })

  it('may be an HTML definition list', () => {
    expect(rowsOf('<dl><dt>A<dd>One<dt>B<dd>Two</dl>').slice(1)).toEqual(['A|One', 'B|Two'])
  })
})

describe('catalogues', () => {
  it('gather sibling headings that open with the same fields', () => {
    const book = bookOf(
      lines(
        '# Spells',
        '## Spark',
        '*Cantrip*',
        '',
        '**Cost:** 1; **Range:** Near',
        '',
        'A spark.',
        '## Gale',
        '- **cost**: 3',
        '- **Range**: Far',
      ),
    )
    expect(book.tables).toMatchObject([{ name: 'Spells', kind: 'catalogue', line: 1 }])
    expect(gridOf(book.tables[0])).toEqual([
      ['Name', 'Subtitle', 'Cost', 'Range', 'Text'],
      ['Spark', 'Cantrip', '1', 'Near', 'A spark.'],
      ['Gale', '', '3', 'Far', ''],
    ])
    expect(book.tables[0].rows[1].map(({ line }) => line)).toEqual([8, 8, 9, 10, 9])
    expect(book.terms).toEqual([])
  })

  it('gather the files of a folder, and read on below a table of scores', () => {
    const beast = (name) => lines(`# ${name}`, '**Speed** 3', '', ...PIPE, '', '**Rank** 2')
    const { tables } = bookOf({ 'beasts/a.md': beast('Ape'), 'beasts/b.md': beast('Bat') })
    const catalogue = tables.find(({ kind }) => kind === 'catalogue')
    expect(catalogue).toMatchObject({ name: 'Beasts', columns: ['Name', 'Speed', 'Rank', 'Text'] })
  })

  it('are not made of glossaries that share no term', () => {
    const tables = tablesOf('## Body', '- **Might**: a', '## Mind', '- **Wits**: b')
    expect(tables.map(({ kind, name }) => `${kind} ${name}`)).toEqual(['terms Body', 'terms Mind'])
  })
})
