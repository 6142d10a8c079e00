import { expect, it } from 'vitest'
import { compileBook, createBookCompiler } from '@core/compile/compile-book'
import { lines, sourceOf } from '../book/books'
import { linkFaults, siteOf } from './pages'

const beast = (name, speed) => `## ${name}\n\n**Speed:** ${speed}\n\n**Armour:** 2\n\nIt bites.\n`
const BOOK = {
  'a.md': lines(
    '# Sailing\n',
    'A crew has `Hands = 12` hands.\n',
    '## Weather\n',
    '| d4 | Wind |\n|-|-|\n| 1-2 | Calm |\n| 3-4 | Roll on Storms |\n',
    '## Watches\n',
    'Beware the Rip Tide, and a Dead Calm. See [the reef](b.md#reef).\n',
    '## Pay\n',
    'All `= Hands` share.\n',
    '## Chart\n',
    '![[b#Reef]]',
  ),
  'b.md': lines(
    '# Perils\n',
    '## Reef\n',
    'Coral tears the hull.\n',
    '## Storms\n',
    '| d4 | Storm |\n|-|-|\n| 1-2 | Hail |\n| 3-4 | Thunder |\n',
    '## Glossary\n',
    '- **Rip Tide**: A current.\n- **Keel**: The spine.\n- **Boom**: A spar.',
  ),
  'c.md': `# Beasts\n\n${['Eel', 'Ray', 'Orca', 'Crab'].map(beast).join('\n')}`,
}

/** Each changes what some untouched section shows. */
const EDITS = [
  ['b.md', 'Coral tears', 'Rock splits'],
  ['b.md', '# Perils\n', '# Perils\n\nMany.\n\nAnd more.\n'],
  ['b.md', 'A current', 'A strong current'],
  ['b.md', '- **Keel', '- **Dead Calm**: No wind.\n- **Keel'],
  ['b.md', 'Hail', 'Sleet'],
  ['a.md', 'Hands = 12', 'Hands = 20'],
  ['c.md', '**Speed:** 2', '**Speed:** 9'],
  ['b.md', '**Rip Tide**', '**Undertow**'],
  ['b.md', 'Many.', 'Many words. '.repeat(6000)],
  ['b.md', '## Reef', '## Shoal'],
  ['b.md', '## Shoal', '## Reef'],
  ['b.md', '## Storms', '## Gales'],
]

it('a site that is made again after each edit is the same as a fresh one', () => {
  const compile = createBookCompiler()
  const pages = { ...BOOK }
  let before = siteOf(compile(sourceOf(pages)))
  for (const [file, from, to] of EDITS) {
    pages[file] = pages[file].replace(from, to)
    const site = siteOf(compile(sourceOf(pages)))
    expect(site).not.toEqual(before)
    expect(site).toEqual(siteOf(compileBook(sourceOf(pages))))
    expect(linkFaults(site)).toEqual([])
    before = site
  }
})
