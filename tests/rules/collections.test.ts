import { listedTables } from '@core/rules/tables/listed-tables'
import { describe, expect, it } from 'vitest'
import { gridOf, lines } from '../book/books'
import { player, rulesBlock, rulesOf } from '../game'

const spell = (heading, cost) => lines(heading, `**Cost:** ${cost}`, '**Range:** Near', '')
const MAGIC = [
  '# Magic\n## Fire spells',
  spell('### Spark', 1) + spell('### Blaze', 2),
  '## Air spells',
  spell('### Gale', 4) + spell('### Gust', 8),
]

function valuesOf(parts, ...statements) {
  const rules = rulesOf(...parts, '# Rules', rulesBlock(...statements))
  expect([...rules.book.diagnostics, ...rules.diagnostics].map(({ message }) => message)).toEqual(
    [],
  )
  return player(rules).values
}

describe('rules that read a collection', () => {
  it('name all of it, or one family by its heading', () => {
    const values = valuesOf(MAGIC, 'let All = sum(Magic.Cost)', 'let Air = sum(Air spells.Cost)')
    expect(values).toMatchObject({ All: 15, Air: 12 })
  })

  it('find a row in the family that they add columns to', () => {
    const added = ['for each of Fire spells', '  let Group = Cost * 10', 'let Own = Blaze.Group']
    expect(valuesOf(MAGIC, ...added)).toMatchObject({ Own: 20 })
  })

  it('take a heading’s own entries only, though others have their shape', () => {
    const parts = ['# Spells', spell('## Spark', 1) + spell('## Gale', 2), spell('# Wand', 4)]
    expect(valuesOf(parts, 'let Total = sum(Spells.Cost)')).toMatchObject({ Total: 3 })
  })

  it('still read one entry’s fields as a term list', () => {
    expect(valuesOf(MAGIC, 'let Price = Gale[Cost].Text')).toMatchObject({ Price: 4 })
  })

  it('make entries of plain headings and of run-in paragraphs, which are then listed', () => {
    const parts = ['# Feats\n## Tough\nHard to hurt.\n## Quick\nFirst to act.']
    const gifts = '# Gifts\n***Keen.*** She sees far.\n\n***Calm.*** She waits.\n'
    const statements = ['let Said = Feats[Quick].Text', 'let Given = count(Gifts)']
    expect(valuesOf([...parts, gifts], ...statements)).toMatchObject({
      Said: 'First to act.',
      Given: 2,
    })
    const listed = listedTables(rulesOf(...parts, '# Rules', rulesBlock(statements[0])))
    expect(listed.map(gridOf)).toEqual([
      [
        ['Name', 'Text'],
        ['Tough', 'Hard to hurt.'],
        ['Quick', 'First to act.'],
      ],
    ])
  })

  it('prefer a row to a heading that happens to share its name', () => {
    const parts = [
      'Table: Skills\n\n|Skill|Cost|\n|-|-|\n|Lore|3|\n',
      '# Lore\n## Old\nA.\n## New\nB.',
    ]
    expect(valuesOf(parts, 'let Price = Lore.Cost')).toMatchObject({ Price: 3 })
  })
})

describe('a table that was arranged for the page', () => {
  const gridsOf = (...text) => listedTables(rulesOf('# Gear', lines(...text))).map(gridOf)

  it('has its group rows as a column', () => {
    const rows = ['|**Light**||', '|Cap|1|', '|Rope||', '|*Heavy*||', '|Mail|9|']
    expect(gridsOf('|Item|Cost|', '|-|-|', ...rows)).toEqual([
      [
        ['Item', 'Cost', 'Group'],
        ['Cap', '1', 'Light'],
        ['Rope', '', 'Light'],
        ['Mail', '9', 'Heavy'],
      ],
    ])
  })

  it('is one run of rows when its columns stand twice, or when it is in two parts', () => {
    const whole = [
      [
        ['Item', 'Cost'],
        ['Cap', '1'],
        ['Net', '2'],
        ['Oar', '3'],
      ],
    ]
    expect(
      gridsOf('|Item|Cost||Item|Cost|', '|-|-|-|-|-|', '|Cap|1||Oar|3|', '|Net|2||||'),
    ).toEqual(whole)
    const head = ['|Item|Cost|', '|-|-|']
    expect(gridsOf(...head, '|Cap|1|', '|Net|2|', '', ...head, '|Oar|3|')).toEqual(whole)
    expect(gridsOf(...head, '|Cap|1|', '', ...head, '|Cap|3|')).toHaveLength(2)
  })

  it('answers to a bold line above it, and still to its heading', () => {
    const parts = ['# Gear\n**Boats**\n\n|Boat|Crew|\n|-|-|\n|Skiff|2|\n']
    expect(listedTables(rulesOf(...parts))[0].name).toBe('Boats')
    const values = valuesOf(parts, 'let Few = Boats[Skiff].Crew', 'let Same = Gear[Skiff].Crew')
    expect(values).toMatchObject({ Few: 2, Same: 2 })
  })

  it('is looked up by number when its keys are ordinals, and by key when it holds pairs', () => {
    const parts = ['# Levels\n|Level|Bonus|\n|-|-|\n|1st|2|\n|2nd–4th|3|\n']
    const pairs = '# Ship\n|||\n|-|-|\n|**Hull**|7|\n|**Sails**|Red|\n|**Flag**|Blue|\n'
    const statements = [
      'let Mid = Levels[3].Bonus',
      'let Low = Levels["1st"].Bonus',
      'let Tough = Ship.Hull',
    ]
    expect(valuesOf([...parts, pairs], ...statements)).toMatchObject({ Mid: 3, Low: 2, Tough: 7 })
  })
})
