import { BookSearch, searchBooks } from '@core/reference/search/book-search'
import { searchDataOf } from '@core/reference/search/search-data'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { lines } from '../book/books'
import { resolvedAt, resolvedOf, searchOf } from './readers'

const TEXT = lines(
  '# Sailing',
  'Grappling hooks are for grappling. Grappling is slow, and `Toll = 6 * 7` coins.',
  'A second line speaks of black powder and the harbour master.',
  '## Grappling',
  'Roll to hold on.',
  '## Élan',
  'Dash, also called panache, wins duels.',
  '## Sea Chest',
  '- **Tide**: a turn of the sea. Also called a watch.',
  '- **Wrack**: what the sea gives back.',
  '',
  '| Boat | Crew |',
  '| --- | --- |',
  '| Skiff | 2 |',
  '| Sloop | `= 4 * 20` |',
  '',
  '```rules',
  'let Ballast = 3',
  '```',
  '## Shark',
  '### Actions',
  'It bites.',
  '## Squid',
  '### Actions',
  'It squeezes.',
  '## 魔法の物品',
  '魔法の武器はダメージに３ｄ６を加える。',
)
const search = searchOf(resolvedOf(TEXT))
const first = (query) => search.search(query)[0]
const marked = ({ snippet }) => snippet.highlights.map((span) => snippet.text.slice(...span))

describe('a name', () => {
  it.each([
    ['g', 'Grappling'],
    ['gra', 'Grappling'],
    ['grappling', 'Grappling'],
    ['garppling', 'Grappling'],
    ['grapling', 'Grappling'],
    ['ELAN', 'Élan'],
    ['ｓｈａｒｋ', 'Shark'],
    ['sharks', 'Shark'],
    ['seachest', 'Sea Chest'],
    ['chest sea', 'Sea Chest'],
    ['物品', '魔法の物品'],
  ])('is found by "%s", above passing mentions', (query, title) => {
    expect(first(query)).toMatchObject({ title, kind: 'heading' })
  })

  it('is told from its namesakes by its parent', () => {
    expect(first('squid actions')).toMatchObject({ breadcrumb: ['Sailing', 'Squid'], line: 24 })
    expect(first('actions shark').line).toBe(21)
  })

  it('is preferred, when misspelt, to the names under it', () => {
    const spells = searchOf(resolvedOf('# Spells (H)\n## Harm\n## Haste\n'))
    expect(spells.search('spels h')[0].title).toBe('Spells (H)')
  })

  it('is found at its own line if it is a term or a row', () => {
    expect(first('wrack')).toMatchObject({ kind: 'term', file: 'rules.md', line: 10 })
    expect(first('sloop')).toMatchObject({ kind: 'row', line: 15, snippet: { text: 'Sloop · 80' } })
  })

  it('is found by its aliases', () => {
    expect(first('watch')).toMatchObject({ title: 'Tide', alias: 'watch' })
    const paged = searchOf(resolvedOf({ 'a.md': '---\naliases: [Kraken]\n---\n# Squid\n' }))
    expect(paged.search('krak')[0]).toMatchObject({ title: 'Squid', alias: 'Kraken' })
  })
})

describe('the text', () => {
  it.each(['black powder', 'black pow', 'blackpowder', 'balck powder'])(
    'is found by "%s", at the line of the match',
    (query) => {
      expect(first(query)).toMatchObject({ kind: 'text', title: 'Sailing', line: 3 })
      expect(marked(first(query))).toEqual(['black', 'powder'])
    },
  )

  it('is found in a script without spaces', () => {
    expect(marked(first('ダメージ'))).toEqual(['ダメージ'])
    expect(marked(first('3d6'))).toEqual(['３ｄ６'])
    expect(first('d6を加える')).toMatchObject({ kind: 'text', line: 27 })
  })

  it('has values as the reader sees them, and no rules', () => {
    expect(first('42 coins').line).toBe(2)
    expect(search.search('ballast')).toEqual([])
  })

  it('gives highlights inside the snippet for any query', () => {
    const queries = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[a-t (*]{1,5}$/))
    fc.assert(
      fc.property(queries, (query) => search.search(query).flatMap(marked).every(Boolean)),
      { seed: 1, numRuns: 500 },
    )
  })
})

describe('a question of the rules', () => {
  const rules = searchOf(
    resolvedOf(
      lines(
        '# Damage and Rest',
        '## Damage',
        'Damage is taken off HP. Damage from a fall is blunt damage.',
        '## Falling Asleep',
        'You wake if you take damage.',
        '# Hazards',
        '## Falling',
        'Take 1d6 damage for each storey.',
        '## Soft Landing',
        'You take no falling damage.',
        '# Holds',
        '## Grappled',
        'You cannot move.',
        '## Grappler',
        'You are good at it.',
        '## Grappling',
        'To grapple a foe, roll. The grapple lasts a round.',
      ),
    ),
  )

  it.each([
    ['grapple', 'Grappling'],
    ['grappled', 'Grappled'],
    ['how do I grapple', 'Grappling'],
    ['falling damage', 'Falling'],
    ['fall asleep', 'Falling Asleep'],
    ['hp', 'Damage'],
  ])('"%s" is answered by %s', (query, title) => {
    expect(rules.search(query)[0].title).toBe(title)
  })
})

describe('another language', () => {
  const searchIn = (language, text) =>
    searchOf(resolvedOf(`---\nlanguage: ${language}\n---\n${text}\n`))

  it.each([
    ['ko', '마법사는 지팡이로 불을 부른다.', '불', '불'],
    ['ko', '새벽에는 안개가 짙다.', '안개', '안개'],
    ['ko', '새벽에는 안개가 짙다.', '안개를', '안개'],
    ['ko', '화염마법은 위험하다.', '마법', '마법'],
    ['th', 'นักรบถือดาบยาว', 'ดาบ', 'ดาบ'],
    ['he', 'הלוחם מכה בחרב.', 'חרב', 'חרב'],
    ['he', 'זו חֶרֶב חדה.', 'חרב', 'חֶרֶב'],
    ['ar', 'للمحارب سيف طويل.', 'السيف', 'سيف'],
    ['hi', 'यहाँ जल है।', 'जल', 'जल'],
    ['ru', 'Он владеет заклинанием.', 'заклинания', 'заклинанием'],
  ])('in %s, "%s" is found by "%s"', (language, text, query, word) => {
    expect(marked(searchIn(language, `# A\n${text}`).search(query)[0])).toEqual([word])
  })

  it.each([
    ['fr', 'Attaques', 'attaquer'],
    ['ru', 'Атака', 'атаки'],
    ['ko', '전투', '전투에서'],
  ])('in %s, the heading %s is found by "%s"', (language, title, query) => {
    const [found] = searchIn(language, `# A\n${query}\n# ${title}\nB`).search(query)
    expect(found).toMatchObject({ title, kind: 'heading' })
  })
})

describe('the index of words', () => {
  it('follows an edit', () => {
    const live = searchOf(resolvedOf(TEXT))
    const edited = resolvedOf(`\n${TEXT.replace('bites', 'thrashes').replace('Squid', 'Whale')}`)
    live.update(searchDataOf(edited))
    expect(live.search('bites')).toEqual([])
    for (const query of ['thrashes', 'whale actions', 'wrack']) {
      expect(live.search(query)).toEqual(searchOf(edited).search(query))
      expect(live.search(query)).not.toEqual([])
    }
  })

  it('works from JSON', () => {
    const data = JSON.parse(JSON.stringify(searchDataOf(resolvedOf(TEXT))))
    expect(new BookSearch(data).search('sea')).toEqual(search.search('sea'))
  })

  it('merges books by rank', () => {
    const other = searchOf(resolvedOf('# Black powder\n', { name: 'Guns' }))
    const books = searchBooks([search, other], 'black powder').map(({ bookTitle }) => bookTitle)
    expect(books).toEqual(['Guns', 'Test Game'])
  })
})

describe('in Oni', async () => {
  const oni = searchOf(await resolvedAt('rules-data/oni'))

  it.each([
    ['cold iron', 'revision-combat--cold-iron'],
    ['servants', 'backgrounds--servants'],
    ['hungry', 'hunger--going-hungry'],
    ['romantic knight', 'approaches--the-noble-types'],
    ['marital arts', 'traits--what-an-oni-can-do'],
  ])('"%s" finds %s first', (query, sectionId) => {
    expect(oni.search(query)[0].sectionId).toBe(sectionId)
  })
})
