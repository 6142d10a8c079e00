import { describe, expect, it } from 'vitest'
import { applyEdit } from '@core/character/apply-edit'
import { deriveSheet } from '@core/character/derive-sheet'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { newCharacter } from '@core/engine/new-character'
import { quoteValue } from '@core/character/quote'
import { temporaryFolder } from '../temporary-folder'
import { READY_CHARACTERS, abilities, attributes, virtues } from './oni-characters'
import { MISTAKES, abilityPips } from './oni-mistakes'
import { bundled, open } from './oni-table'

const oni = await open(bundled('oni'))
const { rules } = oni

const fileOf = (name) => oni.source.characters.find((file) => file.path.includes(name))

/** A ready character with some stored parts replaced; `undefined` removes one. */
function ready(name, changes = {}) {
  const character = parseCharacter(fileOf(name).text, name)
  for (const part of ['rulings', 'answers', 'lists', 'dots']) {
    const entries = Object.entries({ ...character[part], ...changes[part] })
    character[part] = Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }
  return character
}

const sheetOf = (name, changes = {}) => deriveSheet(rules, ready(name, changes))
const edited = (character, ...edits) =>
  edits.reduce((last, edit) => applyEdit(rules, last, edit), character)
const answer = (path, answer) => ({ type: 'answer', path, answer })
const automatic = (character) =>
  deriveSheet(rules, edited(character, { type: 'payByHand', on: false }))
const spent = (sheet, label) => sheet.budgets.find((budget) => budget.fullLabel === label).spent
const problemsOf = (sheet) => sheet.problems.map(({ code, subject }) => ({ code, subject }))
const numbersIn = (text) => text.match(/\d+/g).map(Number)

describe('the Oni book', () => {
  it('has no diagnostics, and its worked examples pass', () => {
    expect(oni.diagnostics).toEqual([])
    expect(oni.examples.failed).toBe(0)
    expect(oni.examples.passed).toBeGreaterThan(0)
  })

  it('can show every value that its prose quotes', () => {
    expect(oni.book.values.length).toBeGreaterThan(0)
    expect(oni.book.values.filter((value) => !quoteValue(rules, value)?.text)).toEqual([])
  })

  it('makes one builder step of each stage of creation', () => {
    expect(sheetOf('pim').steps.map((step) => step.title)).toEqual([
      'Concept and Story',
      'Attributes',
      'Abilities',
      'Virtues',
      'Backgrounds',
      'Specialties',
      'Charms',
      'Derived values',
      'Bonus points',
    ])
  })
})

describe.each([
  ['masalius', 35, 10, 9],
  ['pim', 35, 10, 9],
  ['tuppence', 25, 4, 6],
])('%s', (name, pips, backgroundPoints, freeCharms) => {
  it('is legal, with every value right', () => {
    const sheet = sheetOf(name)
    expect(sheet.problems).toEqual([])
    expect(sheet.status).toBe('legal')
    expect(sheet.values).toMatchObject(READY_CHARACTERS[name])
  })

  it('has spent every budget exactly', () => {
    const budgets = [
      'Ability pips',
      'Virtue points',
      'Background points',
      'Free Charms',
      'Bonus points',
    ]
    const sheet = sheetOf(name)
    expect(budgets.map((label) => spent(sheet, label))).toEqual([
      pips,
      5,
      backgroundPoints,
      freeCharms,
      15,
    ])
  })

  it('is paid by hand, and stored as the app would save it', () => {
    expect(ready(name).payByHand).toBe(true)
    expect(formatCharacter(ready(name))).toBe(fileOf(name).text)
  })
})

describe('a character paid by hand', () => {
  it.each(MISTAKES)('has exactly one problem with $title', (mistake) => {
    const sheet = sheetOf(mistake.from, mistake)
    expect(problemsOf(sheet)).toEqual([mistake.problem])
    expect(numbersIn(sheet.problems[0].message)).toEqual(expect.arrayContaining(mistake.numbers))
    expect(sheet.status).toBe('illegal')
  })

  it.each([
    [
      'the same Approach twice',
      'masalius',
      { answers: { 'Secondary Approach': 'Lover' } },
      'bad-answer',
    ],
    [
      'a Commoner with a second Approach',
      'tuppence',
      { answers: { 'Secondary Approach': 'Lover' } },
      'not-asked',
    ],
    ['a Royal', 'masalius', { answers: { Rank: 'Royal' } }, 'bad-answer'],
    ['an Ability called War', 'pim', { dots: { 'Abilities.War': abilityPips(1) } }, 'unknown-name'],
    [
      'an Ability called Integrity',
      'pim',
      { dots: { 'Abilities.Integrity': abilityPips(1) } },
      'unknown-name',
    ],
  ])('is illegal with %s', (_, name, changes, code) => {
    const sheet = sheetOf(name, changes)
    expect(sheet.status).toBe('illegal')
    expect(sheet.problems).toContainEqual(expect.objectContaining({ code, severity: 'illegal' }))
  })

  it.each([
    ['Goal', 'missing-answer', { answers: { Goal: undefined } }],
    ['Primary sub-story', 'missing-answer', { answers: { 'Primary sub-story': undefined } }],
    ['Secondary sub-story', 'missing-answer', { answers: { 'Secondary sub-story': undefined } }],
    ['Ability pips', 'unspent', { dots: { 'Abilities.Lore': undefined } }],
    ['Bonus points', 'unspent', { dots: { Willpower: undefined } }],
  ])('is only incomplete when short of %s', (subject, code, changes) => {
    const sheet = sheetOf('masalius', changes)
    expect(problemsOf(sheet)).toEqual([{ code, subject }])
    expect(sheet.status).toBe('incomplete')
  })

  it('stays legal, with advice, while a free Charm is untaken or blank', () => {
    const untaken = edited(ready('pim'), { type: 'removeEntry', path: 'Charms.c9' })
    const blank = ready('pim', {
      answers: { 'Charms.c9.Name': undefined, 'Charms.c9.Kind': undefined },
    })
    for (const character of [untaken, blank]) {
      const sheet = deriveSheet(rules, character)
      expect(sheet.problems.map((problem) => problem.severity)).toEqual(['advice'])
      expect(sheet.status).toBe('legal')
    }
  })

  it('may not split more than 3 Specialty dice over one Ability', () => {
    const sheet = sheetOf('masalius', {
      lists: { Specialties: ['s1', 's2'] },
      answers: { 'Specialties.s2.Name': 'Lances', 'Specialties.s2.Ability': 'Melee' },
      dots: { 'Specialties.s2': { 'Bonus points': 2 }, 'Abilities.Melee': abilityPips(2, 1) },
    })
    expect(sheet.problems.map((problem) => problem.message)).toEqual([
      'Melee has 4 Specialty dice, and may have 3.',
    ])
  })

  it.each([
    [undefined, 16],
    ['Lore', 16],
    ['Melee', 15],
  ])('prices a Protagonist Form Charm by its linked Ability, %s', (ability, cost) => {
    const answers = { 'Charms.c10.Kind': 'Protagonist Form', 'Charms.c10.Linked Ability': ability }
    expect(spent(sheetOf('masalius', { answers }), 'Bonus points')).toBe(cost)
  })

  it('may spell Martial Arts as the original did', () => {
    const dots = { 'Abilities.Martial Arts': undefined, 'Abilities.Marital Arts': abilityPips(1) }
    expect(sheetOf('masalius', { dots })).toMatchObject({
      status: 'legal',
      values: { 'Martial Arts': 3 },
    })
  })

  it('keeps bought Attribute dots in a second form, without paying again', () => {
    const sheet = deriveSheet(rules, edited(ready('tuppence'), { type: 'addEntry', path: 'Forms' }))
    expect(sheet.values).toMatchObject({
      'Forms.2.Dexterity': 2,
      'Forms.2.Strength': 1,
      'Forms.2.Health levels': 7,
    })
    expect(spent(sheet, 'Bonus points')).toBe(15)
  })
})

describe('a character paid automatically', () => {
  it.each([
    ['masalius', 14, 10],
    ['pim', 13, 9],
    ['tuppence', 15, 7],
  ])('prices %s at %i bonus points, with Willpower %i', (name, cost, willpower) => {
    const sheet = automatic(ready(name))
    expect(spent(sheet, 'Bonus points')).toBe(cost)
    expect(sheet.values.Willpower).toBe(willpower)
  })

  it.each(MISTAKES)('is $automatic.status after $title', (mistake) => {
    const { status, fault, cost } = mistake.automatic
    const sheet = automatic(ready(mistake.from, mistake))
    expect(sheet.status).toBe(status)
    if (fault) expect(problemsOf(sheet)).toContainEqual(fault)
    if (cost) expect(spent(sheet, 'Bonus points')).toBe(cost)
  })
})

describe('the rulings', () => {
  const modestTuppence = {
    'Abilities.Larceny': abilityPips(2, 1),
    'Abilities.Investigation': abilityPips(2),
    'Abilities.Linguistics': abilityPips(2),
    'Abilities.Athletics': abilityPips(2),
    'Abilities.Performance': abilityPips(2),
    'Abilities.Thrown': abilityPips(1),
  }
  const overCap = ['Investigation', 'Larceny', 'Linguistics']
  const underMinimum = ['Pips for your Approaches']

  it.each([
    ['Higher cap', [], underMinimum],
    ['Lower minimum', overCap, []],
    ['As printed', overCap, underMinimum],
  ])('read the Ability limit as "%s"', (reading, tuppenceFaults, modestFaults) => {
    const faults = (name, dots = {}) =>
      sheetOf(name, { rulings: { 'Ability limit': reading }, dots })
        .problems.map((problem) => problem.subject)
        .sort()
    expect(faults('masalius')).toEqual([])
    expect(faults('pim')).toEqual([])
    expect(faults('tuppence')).toEqual(tuppenceFaults)
    expect(faults('tuppence', modestTuppence)).toEqual(modestFaults)
  })

  it('set the bonus point total', () => {
    const sheet = sheetOf('pim', { rulings: { 'Bonus point total': 18 } })
    expect(problemsOf(sheet)).toEqual([{ code: 'unspent', subject: 'Bonus points' }])
  })

  it('can let a bought Virtue raise Willpower and its Approach', () => {
    const sheet = sheetOf('pim', {
      rulings: { 'Bought Virtues raise other traits': true },
      dots: { 'Approaches.Trickster': undefined },
    })
    expect(sheet.values).toMatchObject({ Willpower: 9, Trickster: 5 })
  })

  it('can let Background points buy a fourth dot', () => {
    const { from, dots } = MISTAKES.find(({ problem }) => problem.subject === 'Dream Well')
    const rulings = { 'Background points reach any rating': true }
    expect(sheetOf(from, { dots, rulings }).problems).toEqual([])
  })
})

describe('a new Oni', () => {
  it.each([
    // The last three are the Physical, Social and Mental bases.
    ['Surgeon', 'Builder', 'Destroyer', 2, 1, 3],
    ['Producer', 'Builder', 'Lover', 1, 2, 3],
    ['Engineer', 'Builder', 'Trickster', 1, 2, 3],
    ['Weaponsmith', 'Destroyer', 'Builder', 3, 1, 2],
    ['General', 'Destroyer', 'Lover', 3, 2, 1],
    ['Guerilla', 'Destroyer', 'Trickster', 3, 1, 2],
    ['Entertainer', 'Lover', 'Builder', 1, 3, 2],
    ['Romantic Knight', 'Lover', 'Destroyer', 2, 3, 1],
    ['Courtier', 'Lover', 'Trickster', 1, 3, 2],
    ['Artificer Thief', 'Trickster', 'Builder', 1, 2, 3],
    ['Brigand', 'Trickster', 'Destroyer', 2, 1, 3],
    ['Seducer', 'Trickster', 'Lover', 1, 2, 3],
    ['Builder', 'Builder', undefined, 1, 1, 2],
    ['Destroyer', 'Destroyer', undefined, 2, 1, 1],
    ['Lover', 'Lover', undefined, 1, 2, 1],
    ['Trickster', 'Trickster', undefined, 1, 1, 2],
  ])('is named %s, and has the right bases', (type, primary, secondary, ...categoryBases) => {
    const character = edited(
      newCharacter(rules),
      answer('Rank', secondary ? 'Noble' : 'Commoner'),
      answer('Primary Approach', primary),
      ...(secondary ? [answer('Secondary Approach', secondary)] : []),
    )
    const approaches = ['Builder', 'Destroyer', 'Lover', 'Trickster']
    const byApproach = ([first, second, other]) =>
      approaches.map((name) => (name === primary ? first : name === secondary ? second : other))
    const abilityBases = byApproach(secondary ? [2, 1, 0] : [1, undefined, 0])
    const virtueBases = byApproach(secondary ? [3, 2, 1] : [2, undefined, 1])

    const sheet = deriveSheet(rules, character)
    expect(sheet.status).toBe('incomplete')
    expect(sheet.values).toMatchObject({
      Type: type,
      ...attributes(...categoryBases.map((base) => Array(3).fill(base))),
      ...abilities(...abilityBases.map((base) => Array(6).fill(base))),
      Endurance: 0,
      ...virtues(...virtueBases),
      ...Object.fromEntries(approaches.map((name, index) => [name, virtueBases[index]])),
      ...(secondary ? { Willpower: 5, Moe: 2, Motes: 40 } : { Willpower: 3, Moe: 1, Motes: 25 }),
    })
  })
})

describe('a copy of the book with one edit', () => {
  /** Makes the edit in the one place that matches, and expects the book to stay clean. */
  async function copyWith(pattern, replacement) {
    const { files, characters } = oni.source
    expect(files.flatMap(({ text }) => text.match(new RegExp(pattern, 'gm')) ?? [])).toHaveLength(1)
    const texts = [
      ...files.map((file) => [file.path, file.text.replace(new RegExp(pattern, 'm'), replacement)]),
      ...characters.map((file) => [file.path, file.text]),
    ]
    const copy = await open(temporaryFolder(Object.fromEntries(texts)))
    expect(copy.diagnostics).toEqual([])
    return { ...copy, masalius: deriveSheet(copy.rules, ready('masalius')) }
  }

  it('makes Masalius illegal when a Noble has 30 Ability pips', async () => {
    const copy = await copyWith(/\b35\b/, '30')
    expect(copy.masalius.status).toBe('illegal')
    expect(problemsOf(copy.masalius)).toEqual([{ code: 'over-budget', subject: 'Ability pips' }])
    const [{ message, file, line }] = copy.masalius.problems
    expect(numbersIn(message)).toEqual(expect.arrayContaining([35, 30]))
    const lines = copy.source.files.find((found) => found.path === file).text.split('\n')
    expect(lines[line - 1]).toMatch(/Ability pips|\b30\b/)
    expect(quoteValue(copy.rules, { formula: 'Ranks[Noble].Ability pips' }).text).toBe('30')
  })

  it('pays him 11 Dream Dust when Dream Harvesting 3 does', async () => {
    const { masalius } = await copyWith(/^\| +3 \| +9 \|/, '| 3 | 11 |')
    expect(masalius.values).toMatchObject({ 'Dream Dust per story': 11, 'Dream Dust': 11 })
    expect(masalius.status).toBe('legal')
  })

  it('renames his type', async () => {
    const { masalius } = await copyWith(/Romantic Knight/, 'Paladin of Hearts')
    expect(masalius).toMatchObject({ status: 'legal', values: { Type: 'Paladin of Hearts' } })
  })

  it('gives a new Ability a row in the builder and on the sheet', async () => {
    const { masalius } = await copyWith(
      /^\| Endurance /,
      '| Flirting | Lover | Saying it with a fan. |\n$&',
    )
    expect(masalius).toMatchObject({ status: 'legal', values: { Flirting: 2 } })
    for (const parts of [masalius.steps, masalius.sections]) {
      const groups = parts.flatMap((part) => part.fields).flatMap((field) => field.groups ?? [])
      const lover = groups.find((group) => group.label === 'Lover')
      expect(lover.rows.map((row) => row.label)).toContain('Flirting')
    }
  })
})
