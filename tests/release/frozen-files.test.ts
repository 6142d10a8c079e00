import { readFileSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { deriveSheet } from '@core/character/derive-sheet'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { undoLastEntry } from '@core/party/log'
import { parseParty } from '@core/party/party-files'
import { progressOf } from '@core/actions/attempt'
import { migrateStored, withVersion } from '@core/common/stored-format'
import { PartyFolders } from '@main/party/party-folders'
import { bundledGame } from '../books/bundled-game'
import { FROZEN } from './frozen-files'

const textOf = (...steps) => readFileSync(path.join(FROZEN, ...steps), 'utf8')

describe('what release 0.1 saved', () => {
  it.each([
    'rules-data/oni',
    'rules-data/oni-companion',
    'rules-data/oneiros',
    'rules-data/sidereal-astrology',
    'templates/cairn',
    'templates/fate-condensed',
    'templates/point-buy',
  ])('characters of %s are still legal', async (book) => {
    const { rules } = await bundledGame(book)
    const folder = path.join('characters', path.basename(book))
    const files = readdirSync(path.join(FROZEN, folder))
    const statuses = files.map((file) => [
      file,
      deriveSheet(rules, parseCharacter(textOf(folder, file), file)).status,
    ])
    expect(files.length).toBeGreaterThan(3)
    expect(statuses).toEqual(files.map((file) => [file, 'legal']))
  })

  it('a played character keeps every part when she is saved again', () => {
    const saved = textOf('Masalius.character')
    const again = parse(formatCharacter(parseCharacter(saved, 'Masalius.character')))
    expect(again).toMatchObject({ ...parse(saved), rulewright: again.rulewright })
  })

  it('a party of a bundled book goes on with its action, and undoes its log', async () => {
    const { rules } = await bundledGame('rules-data/oni')
    const parties = path.join(FROZEN, 'Documents/Rulewright/Parties')
    const files = await new PartyFolders(parties).read(path.join(parties, 'Saturday'))
    const { party, damaged } = parseParty(files)
    expect([damaged, party.absent]).toEqual([[], []])
    expect(party.members.map(({ id }) => id)).toEqual([
      'Masalius the Godborn',
      'Pim of the False Keys',
      'Ferryman',
    ])
    const { question, happenings } = progressOf(rules, party.members, party.underWay)
    expect(happenings.find(({ kind }) => kind === 'roll').faces).toEqual(Array(9).fill(8))
    expect(question.kind).toBe('roll')
    expect(party.members[0].character.tracks.Motes).toBe(38)
    expect(undoLastEntry(undoLastEntry(party)).members[0].character.tracks.Motes).toBeUndefined()
  })
})

describe('a stored format', () => {
  const format = {
    versionKey: 'v',
    migrations: [({ one }) => ({ two: one + 1 }), ({ two }) => ({ three: two + 1 })],
  }

  it('is migrated a step at a time, from whichever version was saved', () => {
    expect(migrateStored(format, { v: 1, one: 1 }, 'a')).toEqual({ three: 3 })
    expect(migrateStored(format, { v: '2', two: 7 }, 'a')).toEqual({ three: 8 })
    expect(migrateStored(format, withVersion(format, { three: 0 }), 'a')).toEqual({ three: 0 })
  })

  it('refuses a newer version, and knows a file that states none', () => {
    expect(() => migrateStored(format, { v: 4 }, 'a.json')).toThrow('a.json was saved in format 4')
    for (const saved of [null, 'text', [], { v: 0 }, { v: true }, { v: 1.5 }]) {
      expect(migrateStored(format, saved, 'a')).toBeUndefined()
    }
  })
})
