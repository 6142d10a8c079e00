import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, gridOf, lines, markupOf } from './books'

const collectionsOf = (pages) => bookOf(pages).tables.filter(({ kind }) => kind === 'catalogue')
const namesOf = (table) => table.rows.map(([name]) => name.text)
const summaryOf = (pages) =>
  collectionsOf(pages).map((table) => `${table.name}: ${namesOf(table).join(', ')}`)
const entryOf = (table, name) => {
  const row = table.rows.find(([cell]) => cell.text === name)
  const filled = table.columns.map((column, at) => [column, row[at].text]).filter(([, t]) => t)
  return Object.fromEntries(filled)
}
/** The fields of the first of two entries that are both typed as `body`. */
const fieldsOf = (...body) => {
  const [table] = collectionsOf(lines('# Beasts', '## Eel', ...body, '', '## Gull', ...body))
  return { ...entryOf(table, 'Eel'), Name: undefined }
}

describe('an entry’s fields', () => {
  const EEL = { Armor: '12', Speed: '30 ft.' }
  it.each([
    ['with colons', ['**Armor:** 12', '**Speed**: 30 ft.']],
    ['with none', ['**Armor** 12', '', '**Speed** 30 ft.']],
    ['split by semicolons', ['**Armor** 12; **Speed** 30 ft.']],
    ['split by bars', ['**Armor:** 12 | **Speed:** 30 ft.']],
    ['split by breaks', ['**Armor** 12<br>**Speed** 30 ft.']],
    ['run together', ['**Armor** 12 **Speed** 30 ft.']],
    ['split by commas', ['**Armor** 12, **Speed** 30 ft.']],
    ['that end in a stop', ['**Armor.** 12', '', '**Speed.** 30 ft.']],
    ['in italics', ['*Armor:* 12; *Speed:* 30 ft.']],
    ['in a quote', ['> **Armor** 12', '> **Speed** 30 ft.']],
    ['in a list', ['- **Armor** 12', '- **Speed** 30 ft.']],
    ['in a list in a quote', ['> - **Armor** 12', '> - **Speed** 30 ft.']],
    ['with no emphasis', ['Armor: 12', 'Speed: 30 ft.']],
    ['as Dataview keys', ['armor:: 12', 'speed:: 30 ft.']],
    ['with bold that stops short', ['**Armor** 12', '', '**Spee**d 30 ft.']],
    ['in a table of pairs', ['| | |', '|-|-|', '| **Armor** | 12 |', '| **Speed** | 30 ft. |']],
    ['on one line', ['Armor 12, Speed 30 ft..']],
  ])('are read %s', (_, body) => expect(fieldsOf(...body)).toEqual(EEL))

  it('go on below a line of stats', () => {
    const fields = fieldsOf('STR 9, DEX 12, WIL 7', 'Attacks: d6 swipe, d8 bite')
    expect(fields).toMatchObject({ DEX: '12', Attacks: 'd6 swipe, d8 bite' })
  })

  it('leave emphasis within a value alone', () => {
    expect(fieldsOf('**Effect** Gain **Hope** now, or **Fear** later.')).toEqual({
      Effect: 'Gain Hope now, or Fear later.',
    })
  })

  it('are parted at a comma whatever their values start with', () => {
    expect(
      fieldsOf('**HP** 3, **Move** near, **HD** ½, **AL** lawful, **Atk** [2 × horn]'),
    ).toEqual({
      ...{ HP: '3', Move: 'near', HD: '½', AL: 'lawful', Atk: '[2 × horn]' },
    })
  })

  it('may touch the description above them', () => {
    expect(fieldsOf('Long and slick.', '**Armor**: 12', '**Speed**: 30 ft.')).toEqual({
      ...EEL,
      Text: 'Long and slick.',
    })
  })

  it('may follow a description, which is then the text', () => {
    expect(fieldsOf('Long and slick.', '', '**Armor** 12', '**Speed** 30 ft.')).toEqual({
      ...EEL,
      Text: 'Long and slick.',
    })
  })

  it('take in a subtitle, a table of scores, run-in paragraphs and subheadings', () => {
    const body = ['***Tier 2 Minion***', '', '**Armor** 12', '', '|Grip|Wit|Luck|', '|-|-|-|']
    const rest = ['|3 (+1)|1|2|', '', '**Rank** 1/4', '', '***Slick:*** It slips.']
    expect(fieldsOf(...body, ...rest, '### Actions', '***Bite***. It bites.')).toEqual({
      Subtitle: 'Tier 2 Minion',
      ...{ Armor: '12', Grip: '3 (+1)', Wit: '1', Luck: '2', Rank: '1/4' },
      Text: 'Slick: It slips.',
      Actions: 'Bite. It bites.',
    })
  })

  it('read scores that stand beside their labels', () => {
    const table = ['|||Mod|||Mod|||Mod|', `${'|-'.repeat(9)}|`, '|Grip|10|+0|Wit|12|+1|Luck|8|-1|']
    expect(fieldsOf(...table)).toEqual({ Grip: '10 (+0)', Wit: '12 (+1)', Luck: '8 (-1)' })
  })

  it.each([
    ['4 HP, 8 STR, hook (d6, bulky), shy', { HP: '4', STR: '8', Details: 'hook (d6, bulky), shy' }],
    ['AC 7 [12], HD 1 (4hp), MV near', { AC: '7 [12]', HD: '1 (4hp)', MV: 'near' }],
    ['*5 ОЗ; 12 СИЛ; копьё (d8)*', { ОЗ: '5', СИЛ: '12', Details: 'копьё (d8)' }],
  ])('read the line %s', (line, fields) => expect(fieldsOf(line)).toEqual(fields))

  it('are not found in prose, or in an example of play', () => {
    const talk = [
      '**GM:** Well?',
      '**Ann:** I run.',
      '**GM:** Roll.',
      '**Ann:** Six.',
      '**GM:** Go.',
    ]
    const page = (...body) => lines('## Dawn', ...body, '## Dusk', ...body)
    expect(collectionsOf(page(...talk))).toEqual([])
    expect(collectionsOf(page('In 3 days, the fleet sails, and 2 ships stay.'))).toEqual([])
  })
})

describe('a stat block in a box', () => {
  const FENCE = [
    '```statblock',
    'layout: Any',
    'name: Mire Eel',
    'hp: 22',
    'stats: [14, 12, 13, 3, 12, 6]',
    'saves: [dexterity: 3]',
    'actions:',
    '  - name: Bite',
    '    desc: "Knocks the target [[Prone]]."',
    '```',
  ]

  it('is read from a fence, whose links work', () => {
    const book = bookOf(lines('# Marsh', ...FENCE, '# Prone'))
    const table = book.tables.find(({ kind }) => kind === 'catalogue')
    expect(entryOf(table, 'Mire Eel')).toMatchObject({
      HP: '22',
      INT: '3 (−4)',
      Saves: 'Dexterity 3',
    })
    expect(table.rows[0][table.columns.indexOf('HP')].line).toBe(5)
    expect(markupOf(book)).toMatch(/<aside dataCallout=statblock.*Bite\..*href=#rules--prone/)
    expect(markupOf(book)).not.toMatch(/layout|desc|<pre/i)
    expect(faultsOf(book)).toEqual([])
  })

  it('goes on after the break at which an older brew splits it', () => {
    const page = lines(
      '# Fen',
      '___',
      '> ## Eel',
      '> - **Armor** 1',
      '',
      '\\columnbreak',
      '',
      '___',
      '> ### Actions',
      '> ***Bite.*** It bites.',
    )
    expect(collectionsOf(page).map((table) => entryOf(table, 'Eel').Text)).toEqual([
      'Actions Bite. It bites.',
    ])
  })

  it('joins numbered slots, and shows none of the plugin’s own settings', () => {
    const keys = [
      'name: Eel',
      'forcecolumns: true',
      'trait_01: Wet',
      'trait_02: Long',
      'abilities_top:',
      '- {name: Slick, desc: Yes}',
    ]
    const [table] = collectionsOf(lines('# Fen', '```statblock', ...keys, '```'))
    expect(entryOf(table, 'Eel')).toEqual({ Name: 'Eel', Trait: 'Wet, Long', Text: 'Slick. Yes' })
  })

  it('is read from a quote with a heading, and from a bold name above a line of stats', () => {
    const quote = (name) => [
      `> ## ${name}`,
      '> - **Armor** 1',
      '> - **Hits** 2',
      '> - **Pace** 3',
      '',
    ]
    const bold = (name) => [`**${name}**`, '4 HP, 8 STR, 9 DEX', '- It lurks.', '']
    const page = lines(
      '# Reef',
      ...quote('Eel'),
      ...quote('Ray'),
      '# Fen',
      ...bold('Toad'),
      ...bold('Newt'),
    )
    expect(summaryOf(page)).toEqual(['Reef: Eel, Ray', 'Fen: Toad, Newt'])
    expect(entryOf(collectionsOf(page)[1], 'Newt')).toMatchObject({ STR: '8', Text: 'It lurks.' })
  })
})

describe('front matter', () => {
  const page = (name, more) =>
    lines('---', ...more, 'tags: [spell]', 'created: 2020-01-02', '---', `# ${name}`, 'It glows.')

  it('gives fields that are shown, where pages share them and one is a number', () => {
    const book = bookOf({
      'spells/a.md': page('Spark', [
        'level: 1',
        'casting_time: A breath',
        'gm_notes: x',
        'once: y',
      ]),
      'spells/b.md': page('Gale', ['level: 3', 'casting_time: An hour', 'gm_notes: x']),
    })
    expect(gridOf(book.tables.find(({ kind }) => kind === 'catalogue'))).toEqual([
      ['Name', 'Level', 'Casting time', 'Text'],
      ['Spark', '1', 'A breath', 'It glows.'],
      ['Gale', '3', 'An hour', 'It glows.'],
    ])
    expect(markupOf(book)).toContain('<strong>Casting time</strong> An hour')
    expect(markupOf(book)).not.toMatch(/Gm|Once|Tags|Created/i)
  })

  it('is not shown again where the text says the same', () => {
    const beast = (name) =>
      lines('---', 'hp: 39', 'lair: Reef', '---', `# ${name}`, '**HP** 39, **AC** 4')
    const book = bookOf({ 'a.md': beast('Eel'), 'b.md': beast('Ray') })
    expect(markupOf(book).match(/39|Reef/g)).toEqual(['Reef', '39', 'Reef', '39'])
  })

  it('is otherwise left to the tool that it is for', () => {
    const notes = ['faction: Guild', 'true_name: Ash']
    expect(markupOf(bookOf({ 'a.md': page('A', notes), 'b.md': page('B', notes) }))).not.toContain(
      'Ash',
    )
  })
})

describe('collections', () => {
  const spell = (heading) =>
    lines(heading, '**Cost:** 1', '**Range:** Near', '**Lasts:** A day', '')
  const beast = (heading) => lines(heading, '**Armor** 1', '**Hits** 2', '**Pace** 3', '')

  it('gather one shape across files, families and stray heading levels', () => {
    const pages = {
      'a.md': `# Magic\n## Fire\n${spell('### Spark')}${spell('#### Blaze')}## Air\n${spell('### Gale')}${beast('## Imp')}`,
      'b.md': `# Extras\n${spell('###### Frost')}${beast('## Elk')}${beast('## Owl')}`,
    }
    expect(summaryOf(pages)).toEqual(['Magic: Spark, Blaze, Gale, Frost', 'Extras: Imp, Elk, Owl'])
    expect(entryOf(collectionsOf(pages)[0], 'Gale').Group).toBe('Air')
  })

  it('keep the odd few among many siblings, and tell families of one title apart', () => {
    const item = (name, ...labels) =>
      lines(`### ${name}`, ...labels.map((label) => `**${label}:** Yes\n`))
    const many = ['A', 'B', 'C', 'D'].map((name) => item(name, 'Boon')).join('')
    const page = `# Relics\n${many}${item('E', 'Boon', 'Curse')}${item('F', 'Curse')}`
    expect(summaryOf(page)).toEqual(['Relics: A, B, C, D, E, F'])
    const [table] = collectionsOf(
      `# Witch\n## First\n${spell('### Spark')}# Monk\n## First\n${spell('### Gale')}`,
    )
    expect(entryOf(table, 'Gale').Group).toBe('Monk, First')
  })

  it('are named by the words that their families share', () => {
    const page = `# Fire Spells\n${spell('## Spark')}# Air Spells\n${spell('## Gale')}`
    expect(summaryOf(page)).toEqual(['Spells: Spark, Gale'])
  })

  it('keep apart shapes that only overlap, and a second copy of the same entries', () => {
    const item = (name, own) => lines(`## ${name}`, '**Cost:** 1', '**Weight:** 2', `**${own}:** 3`)
    const page = `# Arms\n${item('Axe', 'Harm')}${item('Bow', 'Harm')}# Mail\n${item('Cap', 'Guard')}${item('Vest', 'Guard')}`
    expect(summaryOf(page)).toEqual(['Arms: Axe, Bow', 'Mail: Cap, Vest'])
    const copies = { 'Beasts/a.md': beast('# Elk'), 'Beasts/b.md': beast('# Owl') }
    const all = `# All\n${beast('## Elk')}${beast('## Owl')}`
    expect(summaryOf({ ...copies, 'Old/all.md': all })).toEqual([
      'Beasts: Elk, Owl',
      'All: Elk, Owl',
    ])
  })

  it('take their names from above a subheading that each repeats', () => {
    const page = (name) => `# ${name}\nIt roams.\n${beast('## Statistics')}`
    expect(summaryOf({ 'beasts/a.md': page('Elk'), 'beasts/b.md': page('Owl') })).toEqual([
      'Beasts: Elk, Owl',
    ])
  })

  it('are made of siblings that have only subtitles, unless those are epigraphs', () => {
    const page = (text) =>
      lines(
        '# Relics',
        ...['Orb', 'Key', 'Cup'].flatMap((name) => [`## ${name}`, `*${text}*`, '', 'Old.']),
      )
    expect(summaryOf(page('Trinket, rare'))).toEqual(['Relics: Orb, Key, Cup'])
    expect(summaryOf(page('Nothing ever lasts.'))).toEqual([])
  })

  it('leave out the rule that explains the creatures’ scores', () => {
    const page = lines(
      '# Rules\n## Scores\n- **STR:** might\n- **DEX:** speed\n- **WIL:** nerve\n\n# Beasts',
      ...['Eel', 'Gull'].map((name) => `## ${name}\n4 HP, 9 STR, 12 DEX, 7 WIL\n`),
    )
    expect(summaryOf(page)).toEqual(['Beasts: Eel, Gull'])
  })

  it('are named, split and joined by a line', () => {
    const part = (title, line, entries) => `# ${title}\n${line}\n\n${entries}`
    const page =
      part('Arcana', 'Collection: Powers', spell('## Spark') + spell('## Gale')) +
      part('Rites', 'Collection: Prayers', spell('## Bless')) +
      part('Tricks', 'Table: Powers', '## Palm\nHide a coin.\n')
    expect(summaryOf(page)).toEqual(['Powers: Spark, Gale, Palm', 'Prayers: Bless'])
    expect(markupOf(bookOf(page))).not.toMatch(/Collection|Table/)
    expect(faultsOf(bookOf(page))).toEqual([])
    expect(faultsOf(bookOf('# Feats\nCollection: Feats\n'))).toEqual([
      'rules.md:2 warning stray-caption',
    ])
  })
})
