import { describe, expect, it } from 'vitest'
import { targetAt } from '@core/writing/assist/meaning'
import { planRename } from '@core/writing/assist/rename'
import { deriveSheet } from '@core/character/derive-sheet'
import { parseCharacter } from '@core/character/file-format'
import { rulesBlock, table } from '../game'
import { deskOf, oniDesk } from './desk'

const oni = await oniDesk()
const renamed = (book, what, to) =>
  book.after(
    planRename(book.rules, book.manuscript, typeof what === 'string' ? { name: what } : what, to),
  )
const sheets = ({ rules, source }) =>
  source.characters.map(({ path, text }) => deriveSheet(rules, parseCharacter(text, path)))
const numbers = (book) =>
  sheets(book).map(({ status, values }) => [
    status,
    Object.values(values)
      .filter((value) => typeof value === 'number')
      .sort(),
  ])

describe('renaming in the Oni book leaves it clean, and its characters whole', () => {
  it.each([
    ['Melee', 'Blades and Clubs'],
    ['Dream Harvesting', 'Dust Farming'],
    ['Abilities', 'Skills'],
    ['Noble', 'Peer'],
    ['Lover', 'Charmer'],
    ['Willpower', 'Resolve'],
    ['Bonus points', 'Freebies'],
    ['Virtue points', 'Passion points'],
    ['Forms', 'Bodies'],
    ['Romantic Knight', 'Paladin'],
    ['Martial Arts', 'Wrestling'],
    ['Social', 'Courtly'],
  ])('%s to %s', (from, to) => {
    const after = renamed(oni, from, to)
    expect(after.text).toContain(to)
    expect(after.check()).toEqual([])
    expect(numbers(after)).toEqual(numbers(oni))
  })

  it.each([
    ['budget ^Pips', 'Dots'],
    ['deal ^Priority', 'Order'],
    ['Rank.^Ability pips', 'Skill allowance'],
    ['choose ^Kind', 'Sort'],
  ])('the one column at "%s" to %s', (marked, to) => {
    const after = renamed(oni, targetAt(oni.rules, ...oni.at(marked)), to)
    expect(after.check()).toEqual([])
    expect(numbers(after)).toEqual(numbers(oni))
  })

  it('and back again, for characters saved in between', () => {
    const there = renamed(oni, 'Melee', 'Blades')
    const characters = there.source.characters.map((file) => ({
      ...file,
      text: file.text.replaceAll('Melee', 'Blades'),
    }))
    const back = renamed(there, 'Blades', 'Melee')
    expect(back.check()).toEqual([])
    expect(numbers(back)).toEqual(numbers(oni))
    expect(numbers({ ...back, source: { characters } })).toEqual(numbers(oni))
  })
})

describe('a rename', () => {
  const book = deskOf(
    '# Game\n\n## Luck\n\nLuck is not luck, nor a Luck charm. See [[luck]], [here](#luck) and <https://example.org/Luck>.\n',
    '```\nLuck\n```\n',
    table('Gear', 'Item | Cost', 'Luck charm | 2'),
    table('Mounts', 'Mount | Cost', 'Mule | 9'),
    rulesBlock('rate Luck', 'let Total = Luck + Luck charm.Cost + Mule.Cost'),
  )

  it('changes the heading, links, rules and mentions, but no longer name, address or code', () => {
    const { text } = renamed(book, 'Luck', 'Good Fortune')
    expect(text).toContain(
      '## Good Fortune\n\nGood Fortune is not luck, nor a Luck charm. See [[Good Fortune]], [here](#good-fortune) and <https://example.org/Luck>.\n\n```\nLuck\n```',
    )
    expect(text).toContain('let Total = Good Fortune + Luck charm.Cost')
    expect(text).toContain('renamed "Luck" to Good Fortune')
  })

  it("of a column leaves another table's column of that name alone", () => {
    const { text } = renamed(book, targetAt(book.rules, ...book.at('Mule.^Cost')), 'Price')
    expect(text).toContain('| Item | Cost |')
    expect(text).toContain('| Mount | Price |')
    expect(text).toContain('Luck charm.Cost + Mule.Price')
  })

  it('of a column reaches into the examples', () => {
    const kit = deskOf(
      rulesBlock(
        'list Kit',
        '  choose Weight as number',
        'example',
        '  add Kit("Rope", 2)',
        '  expect last(Kit).Weight is 2',
      ),
    )
    const after = renamed(kit, targetAt(kit.rules, ...kit.at('choose ^Weight')), 'Bulk')
    expect([after.text.includes('last(Kit).Bulk'), after.check()]).toEqual([true, []])
  })

  it.each([
    ['Total', 'already use'],
    ['50% off', 'must start with a letter'],
    ['A|B', 'none of these marks'],
  ])('to "%s" is refused', (to, message) => {
    expect(() => renamed(book, 'Luck', to)).toThrow(message)
  })
})
