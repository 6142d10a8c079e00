import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { player, rulesBlock, rulesOf, table } from '../game'

const GEAR = table('Gear', 'Item | Cost | Discount', 'Rope | 2 | 1', 'Cloak and Dagger | 9 | 0')
/** The line of the book on which a block's first rule stands, when it follows GEAR. */
const FIRST = GEAR.split('\n').length + 2

describe('a mistake in a rules block', () => {
  it.each([
    ['syntax', ['let Speed = 1 +'], 'stops after "+"'],
    ['syntax', ['let Speed = (1 + 2'], 'bracket is not closed'],
    ['syntax', ['let Motto = "Onward'], 'quotation mark'],
    ['syntax', ['let Speed = if yes then 1'], 'needs an "else"'],
    ['syntax', ['Let Speed = 1'], 'lower-case word'],
    ['syntax', ['let speed = 1'], 'capital letter'],
    ['syntax', ['let Speed in water = 1'], 'write it as "In"'],
    ['syntax', ['require Rich: 1 == 1'], 'write "is"'],
    ['syntax', ['let Speed = 1 costing 2'], 'takes no "costing"'],
    ['syntax', ['choose Class'], 'needs one "from" or "as"'],
    ['syntax', ['choose Class as colour'], 'text, number or tick'],
    ['syntax', ['budget Points'], 'one size'],
    ['syntax', ['track Health'], 'a size'],
    ['bad-dice', ['roll Luck = 1001d6'], '1,000 dice'],
    ['unknown-name', ['let Weight = Rop.Cost'], 'Did you mean "Rope"?'],
    ['unknown-name', ['let Weight = Cloak and Dagger'], 'write "Cloak And Dagger"'],
    ['unknown-name', ['for each of Gear', '  let Net = Cost-Discount'], '"Cost - Discount"'],
    ['unknown-name', ['let Weight = rope'], 'write "Rope"'],
    ['unknown-column', ['let Price = Rope.Cots'], 'Did you mean "Cost"?'],
    ['unknown-table', ['for each of Gears'], 'Did you mean "Gear"?'],
    ['unknown-function', ['let Total = summ(1)'], 'Did you mean "sum"?'],
    ['wrong-arguments', ['let Half = roundup(1, 2)'], 'roundup(Level / 2)'],
    ['wrong-type', ['let Total = Gear.Cost + 1'], 'Use sum'],
    ['wrong-type', ['let Total = Rope + 1'], 'a row of "Gear"'],
    ['wrong-type', ['require Paid: Rope.Cost'], 'Compare it'],
    ['wrong-type', ['let Luck = 3d6 * 2'], 'Roll it first'],
    ['wrong-type', ['let Odd = if yes then 1 else "one"'], 'of one kind'],
    ['wrong-type', ['choose Kit from Gear default 3'], 'possible answer'],
    ['not-a-budget', ['let Gold = 3', 'rate Luck', '  pay with Gold'], 'budget Gold = 10'],
    ['missing-row', ['let Price = Gear["Rop"].Cost'], 'Did you mean "Rope"?'],
    ['missing-value', ['let Nothing = none', 'let Sum = Nothing + 1'], 'is none'],
    ['division-by-zero', ['let Share = 1 / Cloak And Dagger.Discount'], 'divides by 0'],
    ['duplicate-name', ['let Speed = 1', 'let SPEED = 2'], `game.md:${FIRST}`],
    ['duplicate-name', ['for each of Gear', '  let Cost = 1'], 'already has a column'],
    ['duplicate-payment', ['rate Luck', '  pay with nothing', '  pay with nothing'], 'rising'],
    ['hidden-name', ['choose Cost as number', 'let Some = Gear where Cost > 1'], 'hides'],
    ['cycle', ['let Egg = Hen', 'let Hen = Egg + 1'], 'Egg → Hen → Egg'],
    ['cycle', ['rate Luck starting at Luck'], 'Luck → Luck'],
    ['misplaced', ['pay with Gold'], 'under a "rate" or "list"'],
    ['misplaced', ['let Speed = 1', '  let Pace = 2'], 'Indent it less'],
    ['misplaced', ['let Speed = dot'], 'after "costing"'],
    ['misplaced', ['rate this'], 'under "for each of"'],
    ['track-in-creation', ['track Wounds up to 3', 'budget Gold = Wounds'], 'changes in play'],
    ['retired-name', ['renamed Gear["Rope"] to Cloak And Dagger'], 'is in use'],
    ['too-large', ['let All = 1 to 1000000000'], 'too large'],
    ['too-large', [`let Deep = ${'('.repeat(200)}1${')'.repeat(200)}`], 'nest 100 deep'],
  ])('is one %s at its line: %j', (code, lines, advice) => {
    expect(rulesOf(GEAR, rulesBlock(...lines)).diagnostics).toEqual([
      expect.objectContaining({
        severity: 'error',
        code,
        file: 'game.md',
        line: FIRST + lines.length - 1,
        message: expect.stringContaining(advice),
      }),
    ])
  })

  it('points at the column, also on a continued line', () => {
    const { diagnostics } = rulesOf(rulesBlock('let Ready = yes', '  and Steady'))
    expect(diagnostics).toMatchObject([{ line: 3, column: 7 }])
  })

  it('refuses a very long chain of values, in either order, without overflowing', () => {
    const chain = Array.from({ length: 3000 }, (_, n) => `let V${n + 1} = V${n} + 1`)
    for (const lines of [chain, chain.toReversed()]) {
      const { diagnostics } = rulesOf(rulesBlock('let V0 = 0', ...lines))
      expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(['too-large']))
    }
  })
})

describe('a mistake in a table', () => {
  it.each([
    ['bad-cell', 'Lamp | 3o | Tools', 'Make it a number'],
    ['bad-cell', 'Lamp | 3 | Tols', 'Did you mean "Tools"?'],
    ['duplicate-row', 'rope | 3 | Tools', 'already has a row'],
    ['unnamed-row', ' | 3 | Tools', 'Give it a name'],
  ])('is one %s at its row, and the other rows work: %s', (code, row, advice) => {
    const rules = rulesOf(
      table('Gear', 'Item | Cost | Shelf', 'Rope | 2 | Tools', 'Pick | 4 | Tools', row),
      table('Shelves', 'Shelf | Tax', 'Tools | 1'),
      rulesBlock('for each of Gear', '  let Price = Cost + Shelf.Tax'),
    )
    expect(rules.diagnostics).toMatchObject([
      { code, line: 7, message: expect.stringContaining(advice) },
    ])
    expect(player(rules).values).toMatchObject({ 'Rope.Price': 3, 'Pick.Price': 5 })
  })

  it('is no concern of the rules in a table that they do not read', () => {
    const odd = table('Odds', 'Name | Size', 'Twin | 1', 'Twin | big')
    expect(rulesOf(odd, rulesBlock('let Speed = 1')).diagnostics).toEqual([])
  })

  it('asks which is meant when two tables or two rows share a name', () => {
    const codes = (formula) =>
      rulesOf(GEAR, GEAR, rulesBlock(`let It = ${formula}`)).diagnostics.map(({ code }) => code)
    expect([codes('Gear'), codes('Rope')]).toEqual([['ambiguous-name'], ['ambiguous-name']])
  })
})

describe('a broken line', () => {
  const book = (line) =>
    rulesOf(
      rulesBlock(
        'budget Points up to 3',
        'rate Luck up to 5',
        '  pay with Points',
        line,
        'let Charm = Speed + Luck',
        'let Fortune = Luck * 2',
      ),
    )

  it('gives one error, and spoils only what reads it', () => {
    const rules = book('let Speed = 1 +')
    expect(rules.diagnostics).toMatchObject([{ line: 5 }])
    const { values, status } = player(rules).rate('Luck', 2).sheet
    expect(values).toMatchObject({ Luck: 2, Fortune: 4, Charm: null })
    expect(status).toBe('legal')
  })

  it('keeps a character from being called legal when it may have been a limit', () => {
    const hero = player(book('rate Speed up to')).rate('Luck', 2)
    expect(hero.sheet.status).toBe('incomplete')
    expect(hero.problems).toEqual(['broken-rule game.md:5'])
  })

  it('does not make the builder drop dots that it cannot account for', () => {
    const rules = rulesOf(
      rulesBlock(
        'budget Points = 3',
        'budget Extra = 3',
        'rate Luck',
        '  pay with Points',
        '  pay with Extr',
      ),
    )
    const dots = { Luck: { Points: 3, Extra: 1 } }
    expect(player(rules, { dots }).rate('Luck', 4).character.dots).toEqual(dots)
  })

  it('never crashes the compiler, the sheet or an edit', () => {
    const games = ['oneiros', 'sidereal', 'fate', 'cairn'].map((name) =>
      readFileSync(new URL(`../fixtures/games/${name}.md`, import.meta.url), 'utf8').split(
        /( |\n)/,
      ),
    )
    const mangled = fc
      .tuple(fc.constantFrom(...games), fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1 }))
      .map(([words, swaps]) => {
        const inRules = words
          .map((_, index) => index)
          .filter(
            (index) =>
              /^[^ \n`|]/.test(words[index]) &&
              words.lastIndexOf('```rules', index) > words.lastIndexOf('```', index),
          )
        const copy = [...words]
        for (const [to, from] of swaps.slice(0, 3)) {
          copy[inRules[to % inRules.length]] = words[inRules[from % inRules.length]]
        }
        return copy.join('')
      })
    const leaves = (fields) =>
      fields.flatMap((field) => {
        const rows = field.groups?.flatMap((group) => group.rows.slice(0, 1)) ?? field.entries
        return rows ? rows.flatMap((row) => leaves([row.trait ?? [], row.fields].flat())) : field
      })
    fc.assert(
      fc.property(mangled, (text) => {
        const rules = rulesOf(text)
        runExamples(rules, [])
        const hero = player(rules)
        for (const { kind, path, options, dice } of hero.sheet.steps.flatMap((step) =>
          leaves(step.fields),
        )) {
          if (kind === 'trait') hero.rate(path, 2)
          if (kind === 'answer') hero.answer(path, options[0]?.answer ?? 1)
          if (kind === 'roll') hero.roll(path, ...dice.map(({ sides }) => sides))
        }
        const { sections, problems, values } = hero.sheet
        for (const each of [...problems, ...sections.flatMap(({ fields }) => leaves(fields))]) {
          expect(
            each
              .explain()
              .parts()
              .map(({ value }) => value),
          ).not.toContain('NaN')
        }
        expect(Object.values(values)).not.toContain(NaN)
      }),
      { seed: 7, numRuns: 120 },
    )
  })
})

describe('a book with no rules block', () => {
  it('leaves code that only looks like a value alone', () => {
    expect(rulesOf('Roll `Damage = d6 + STR`, or `Damage = 1`.').diagnostics).toEqual([])
  })

  it('only warns about a quote that it cannot work out', () => {
    expect(rulesOf('You get `= Gold`.').diagnostics).toMatchObject([{ severity: 'warning' }])
  })
})
