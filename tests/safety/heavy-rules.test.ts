import { describe, expect, it } from 'vitest'
import { checkBook } from '@core/checks/check-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { renamedPath } from '@core/character/follow-renames'
import { checkBuildable } from '@core/character/generate/can-be-built'
import { newCharacter } from '@core/engine/new-character'
import { perform } from '@core/actions/perform'
import { rulesBlock, rulesOf, table } from '../game'

const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const things = (count) => table('Things', 'Thing | Cost', ...times(count, (n) => `T${n} | ${n}`))
const codes = (diagnostics) => [...new Set(diagnostics.map(({ code }) => code))]

describe('the step limit', () => {
  it.each([
    ['filters in filters', 'count(Things where count(Things where Cost > 1) > 1)'],
    ['one list less another', 'count(Things except Things)'],
    ['long ranges', 'sum(1 to 9000) + sum(1 to 9000) + sum(1 to 9000)'],
    ['odds', 'chance(60d20 > Cost)'],
    ['long fractions', 'Tiny * Cost + Tiny / 7 + Tiny / 11 + Tiny / 13 + Tiny / 17'],
  ])('stops %s in each row of a table', (_, formula) => {
    const tiny = `let Tiny = 1 / ${'7'.repeat(900)}`
    const rules = rulesOf(
      things(500),
      rulesBlock(tiny, 'for each of Things', `  let X = ${formula}`),
    )
    expect(codes(rules.diagnostics)).toEqual(['too-large'])
    expect(rules.effort.steps).toBeLessThan(3_000_000)
  })

  it('lets each row of that table read all the others', () => {
    const lines = ['for each of Things', '  let Rank = count(Things where Cost > 7)']
    expect(rulesOf(things(500), rulesBlock(...lines)).diagnostics).toEqual([])
  })

  it('stops an action whose every line is heavy', () => {
    const rules = rulesOf(
      rulesBlock(
        'track Tally starting at 0',
        'action Grind',
        '  repeat 5000',
        '    raise Tally by sum(1 to 9000)',
      ),
    )
    const seats = [{ id: 'a', character: newCharacter(rules) }]
    const progress = perform(rules, seats, { name: 'Grind', actorId: 'a', token: 't', replies: [] })
    expect(progress).toMatchObject({
      state: 'failed',
      message: expect.stringMatching(/too much work/),
    })
  })

  it('ends the search for a character that cannot be found', () => {
    const rules = rulesOf(
      things(300),
      rulesBlock(
        'budget Points = 200',
        'for each of Things',
        '  rate this up to 5',
        '    pay with Points',
        'require Square: sum(Things) * sum(Things) is 7 else "No square is 7."',
      ),
    )
    expect(checkBuildable(rules)).toHaveLength(1)
    expect(rules.effort.steps).toBeLessThan(3_000_000)
  })
})

it('rows that choose from one table share its options', () => {
  const rules = rulesOf(things(50), rulesBlock('for each of Things', '  choose Ally from Things'))
  const [table] = deriveSheet(rules, newCharacter(rules)).steps[0].fields
  const [first, second] = table.groups[0].rows.map(({ fields }) => fields[0].options)
  expect(first).toHaveLength(50)
  expect(second).toBe(first)
})

describe('thousands of lines', () => {
  it('are each reported, and the first come with a guess', () => {
    const lines = times(2000, (n) => `let Value${n} = Vaule${n + 1}`)
    const { diagnostics } = checkBook(rulesOf(rulesBlock(...lines)), [])
    expect(diagnostics).toHaveLength(2000)
    expect(diagnostics[0].message).toMatch(/Did you mean "Value1"/)
    expect(diagnostics[1500].message).not.toMatch(/Did you mean/)
  })

  it('may each rename the name before', () => {
    const lines = times(3000, (n) => `renamed "Name${n}" to Name${n + 1}`)
    const rules = rulesOf(rulesBlock('choose Name3000 as number', ...lines))
    expect(rules.diagnostics).toEqual([])
    expect(renamedPath(rules, 'Name0')).toBe('Name3000')
  })
})
