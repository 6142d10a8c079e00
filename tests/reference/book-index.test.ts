import { indexOf } from '@core/reference/book-index'
import { glossaryOf } from '@core/reference/glossary'
import { describe, expect, it } from 'vitest'
import { lines } from '../book/books'
import { resolvedOf } from './readers'

const entriesOf = (text) => indexOf(resolvedOf(text)).flatMap(({ entries }) => entries)
const namesOf = (entries) => entries.map(({ name }) => name)

describe('the index', () => {
  it('has headings, terms, named rows and aliases, but no numbers', () => {
    const entries = entriesOf(
      lines(
        '# The Sea',
        '- **Tide**: a turn. Also called a watch.',
        '## 2. Boats',
        '| Boat | Crew |\n|-|-|\n| Skiff | 2 |\n| 12 | 3 |\n| Tide | 4 |',
      ),
    )
    expect(namesOf(entries)).toEqual(['Boats', 'The Sea', 'Skiff', 'Tide', 'watch'])
    expect(namesOf(entries[1].subentries)).toEqual(['Boats'])
    expect(entries[3].places).toMatchObject([
      { line: 2, defining: true },
      { line: 8, defining: false },
    ])
    expect(entries[4].see).toBe('Tide')
  })

  it('leaves out the headings that every stat block has', () => {
    const beasts = [...'ABCDEFGH'].map((letter) => `## Beast ${letter}\n### Actions\n`)
    const entries = entriesOf(`# Actions\n# Beasts\n${beasts.join('')}`)
    expect(entries[0]).toMatchObject({ name: 'Actions', places: [{ line: 1 }] })
    expect(entries.flatMap(({ subentries }) => namesOf(subentries))).not.toContain('Actions')
  })

  it('follows the alphabet of the book’s language', () => {
    const letters = (language) =>
      indexOf(resolvedOf(`---\nlanguage: ${language}\n---\n# Örn\n# Zon\n# Orm\n`)).map(
        ({ letter }) => letter,
      )
    expect(letters('sv')).toEqual(['O', 'Z', 'Ö'])
    expect(letters('de')).toEqual(['O', 'Z'])
  })
})

describe('the glossary', () => {
  it('has terms with their values, and the headings under a glossary', () => {
    const book = resolvedOf('# Sea\n- **Toll**: `= 2 + 3` coins.\n# Glossary\n## Aft\nThe back.\n')
    expect(glossaryOf(book)).toMatchObject([
      { name: 'Aft', definition: 'The back.' },
      { name: 'Toll', definition: '5 coins.' },
    ])
  })
})
