import { summaryOfMkdocs } from '@core/book/mkdocs-settings'
import { contentsOf } from '@core/reference/contents'
import { describe, expect, it } from 'vitest'
import { outputsOf } from '../../players-edition/outputs'
import { bookOf, faultsOf, lines, markupOf, sourceOf } from '../books'
import { outlineOf } from './shown'

const TABLE = lines('| Item | Cost |', '|-|-|', '| Oar | 2 |')
const partsOf = ({ sections }) => sections.map(({ part }) => part)

describe('a summary', () => {
  const list = ['[Hello](a.md)', '# Crew', '- [Rowing](b.md)', '  - [Oars](c.md)', '- [Later]()']
  const pages = { 'a.md': 'x', 'b.md': `# Row\n${TABLE}`, 'c.md': '[[Row]] [[Rowing]]' }

  it('gives titles and parts, and is no chapter itself', () => {
    const book = bookOf({ ...pages, 'SUMMARY.md': lines('# Summary', ...list) })
    expect(outlineOf(book)).toEqual(['1 Hello', '1 Rowing', '2 Oars'])
    expect(partsOf(book)).toEqual([undefined, 'Crew', undefined])
    expect(faultsOf(book)).toEqual([])
  })

  it('gathers each part’s chapters under it in the contents', () => {
    const { childrenOf } = contentsOf(bookOf({ ...pages, 'SUMMARY.md': lines(...list) }))
    const titles = (id?) => childrenOf(id).map(({ title }) => title)
    expect([titles(), titles(childrenOf()[1].id)]).toEqual([['Hello', 'Crew'], ['Rowing']])
  })

  it('leaves a table the name of its heading', () => {
    expect(bookOf({ ...pages, 'SUMMARY.md': lines(...list) }).tables[0].name).toBe('Row')
  })
})

describe('mkdocs.yml', () => {
  const summary = summaryOfMkdocs(
    lines(
      'site_name: "Sea: rules"',
      'docs_dir: text',
      'emoji: !!python/name:material.emoji.twemoji',
      'nav:',
      '  - z.md',
      '  - Boats [all]:',
      '      - boats/index.md',
      '      - Skiff: boats/a (1).md',
      '  - Secret9z part:',
      '      - Secret8z: plot.md',
      '  - Crew:',
      '      - Mate: b.md',
      '  - Forum: https://e.org/a.md',
    ),
  )
  const pages = {
    'text/b.md': '# B',
    'text/z.md': '# Zed',
    'text/plot.md': '---\ngm: true\n---\nx',
    'text/boats/index.md': '# Index',
    'text/boats/a (1).md': 'x',
  }

  it('gives the book its title, and its pages their order, titles and parts', () => {
    const book = bookOf(pages, { summary })
    expect(book.info.title).toBe('Sea: rules')
    expect(outlineOf(book)).toEqual(['1 Zed', '1 Boats [all]', '2 Skiff', '1 Secret8z', '1 Mate'])
    expect(partsOf(book).slice(-2)).toEqual(['Secret9z part', 'Crew'])
  })

  it('goes to players without the names of secret pages and their parts', async () => {
    const outputs = await outputsOf(sourceOf(pages, { summary }))
    expect(JSON.stringify(outputs)).not.toMatch(/Secret\dz|plot\.md/)
    expect(outputs.shared).toMatch(/Skiff.*# Crew.*Mate/s)
  })
})

describe('an include', () => {
  it.each(['{{#include z/fees.md}}', '--8<-- "z/fees.md"', '{% include_relative z/fees.md %}'])(
    'puts a file’s text in the place of %s',
    (include) => {
      const book = bookOf({
        'a.md': lines('# Gear', 'Before', include, '', '[[fees]]'),
        'z/fees.md': TABLE,
      })
      const [{ id }] = book.sections
      expect(outlineOf(book)).toEqual(['1 Gear'])
      expect(markupOf(book)).toMatch(/^<p>Before<\/p><table.*Oar.*<\/table><p><a href=#a--gear/)
      expect(book.tables).toMatchObject([{ sectionId: id, file: 'z/fees.md', line: 1 }])
    },
  )

  it('keeps the sections of a file that ends a section', () => {
    const main = lines('# Sea', '{{#include z.md}}', '{{#include b.md}}', '# Land')
    const book = bookOf({ 'main.md': main, 'b.md': '# Bays', 'z.md': '# Zones\n## Deep' })
    expect(outlineOf(book)).toEqual(['1 Sea', '2 Zones', '3 Deep', '2 Bays', '1 Land'])
  })

  it('takes only the lines that it names, and leaves that file a chapter', () => {
    const book = bookOf({ 'a.md': '{{#include b.md:3:4}}', 'b.md': 'One\n\nTwo\n\nThree' })
    expect(markupOf({ sections: book.sections.slice(0, 1) })).toBe('<p dataFile=b.md>Two</p>')
    expect(book.sections).toHaveLength(2)
  })

  it('loses no text when two files include each other', () => {
    const book = bookOf({ 'a.md': 'One\n\n{{#include b.md}}', 'b.md': 'Two\n\n{{#include a.md}}' })
    expect(markupOf(book).match(/One|Two/g)).toEqual(['One', 'Two'])
  })

  it('warns of a file that is missing, outside the book, or not Markdown', () => {
    const text = lines('{{#include gone.md}}', '{{#include ../../up.md}}', '{{#include x.rs}}')
    expect(bookOf(text).diagnostics.map(({ code }) => code)).toEqual([
      'dead-link',
      'dead-link',
      'unshown-markup',
    ])
  })
})

it('sends players only the variables and fields that open text shows', async () => {
  const brew = lines(
    ...['[toll]: 6', '[ship]: The Grey Gull', '[wolf]: Mayor Secret1z', '', '# A'],
    ...[
      '$[ship] asks $[toll * 2] for [a tale](Secret2z.md).',
      '',
      '> [!gm]',
      '> $[wolf]',
      '\\page',
    ],
  )
  const outputs = await outputsOf(
    sourceOf({
      'a.md': brew,
      'b.md': lines(
        '---',
        'hull: Oaken',
        'gm-note: Secret3z',
        '---',
        '`=this.hull` `=this.gm-note`',
      ),
      'Secret2z.md': '---\ngm: true\n---\nx',
    }),
  )
  expect(JSON.stringify(outputs)).not.toMatch(/Secret\dz/i)
  expect(outputs.site).toContain('The Grey Gull asks 12 for a tale.')
  expect(outputs.shared).toContain('hull: Oaken')
})
