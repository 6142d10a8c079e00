import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { hostCalls, grantedPaths } from '@core/host/contract'
import { undoLastEntry } from '@core/party/log'
import { removeMember } from '@core/party/members'
import { changedFiles, parseParty } from '@core/party/party-files'
import { progressOf } from '@core/actions/attempt'
import { PartyFolders } from '@main/party/party-folders'
import { temporaryFolder } from '../temporary-folder'
import { characterOf, edit, rules, track } from './game'

/** The frozen party, opened as the app opens it, once `spoil` has had its way with the folder. */
async function opened(spoil = (file) => file) {
  const parent = temporaryFolder()
  const folder = path.join(parent, 'Duels')
  const file = (name) => path.join(folder, name)
  cpSync('tests/fixtures/party-format-1', folder, { recursive: true })
  spoil(file)
  const folders = new PartyFolders(parent)
  const read = async () => parseParty(await folders.read(folder))
  const { party, damaged } = await read()
  const save = (next) => folders.save(folder, changedFiles(rules, next, party))
  return { party, damaged, file, folders, folder, read, save }
}
const cutShort = (file) => writeFileSync(file, readFileSync(file, 'utf8').slice(0, 60))

it('reads format 1 for good', async () => {
  const { party, damaged } = await opened()
  expect(damaged).toEqual([])
  expect(party).toMatchObject({
    name: 'Duels',
    rulings: { Hardy: true },
    pinned: { Fame: true },
    members: [
      { id: 'Ada', extra: false, copies: [{ name: 'Ada' }] },
      { id: 'Bo', extra: true, character: { tracks: { Health: 5 } } },
    ],
  })
  expect(progressOf(rules, party.members, party.underWay).question.kind).toBe('refusal')
  expect(characterOf(undoLastEntry(party), 'Bo').tracks).toEqual({})
})

it('writes only the files that changed', async () => {
  const { party } = await opened()
  const files = changedFiles(rules, edit(party, 'Bo', [track('Fame', 1)]), party)
  expect(Object.keys(files)).toEqual(['Bo.character', 'log.json'])
})

it('plays on without a damaged member, and leaves her file and her place alone', async () => {
  const { party, save, read, file } = await opened((at) => cutShort(at('Bo.character')))
  expect(party.absent).toMatchObject([{ id: 'Bo', fault: expect.stringContaining('Bo.character') }])
  expect(() => undoLastEntry(party)).toThrow('Mend the file first')
  await save(edit({ ...party, name: 'Renamed' }, 'Ada', [track('Fame', 1)]))
  expect(readFileSync(file('Bo.character'), 'utf8')).toHaveLength(60)
  expect((await read()).party).toMatchObject({ name: 'Renamed', absent: [{ id: 'Bo' }] })
})

it('opens without a damaged log, and says so', async () => {
  const { party, damaged } = await opened((at) => cutShort(at('log.json')))
  expect(party).toMatchObject({ log: [], members: [{ id: 'Ada' }, { id: 'Bo' }] })
  expect(damaged).toMatchObject([{ file: 'log.json' }])
})

it('refuses a newer format', async () => {
  const spoil = (at) => writeFileSync(at('party.json'), '{ "rulewright": 2 }')
  await expect(opened(spoil)).rejects.toThrow('Update Rulewright')
})

it('finishes a save that was cut off half way', async () => {
  const { party, folders, folder, read, file } = await opened()
  const files = changedFiles(
    rules,
    removeMember(rules, edit(party, 'Ada', [track('Fame', 1)]), 'Bo'),
    party,
  )
  writeFileSync(file('Former members'), 'in the way')
  const adaFirst = { 'Ada.character': files['Ada.character'], ...files }
  await expect(folders.save(folder, adaFirst)).rejects.toThrow('Former members')
  expect(readFileSync(file('party.json'), 'utf8')).toContain('Bo')
  rmSync(file('Former members'))
  const { members, log } = (await read()).party
  expect(members).toMatchObject([{ character: { tracks: { Fame: 1 } } }])
  expect(log.at(-1).title).toBe('Bo leaves')
})

it('keeps a file that was changed elsewhere, and that of a member who leaves', async () => {
  const { party, save, file, folders, folder } = await opened()
  expect(await folders.hasChanged(folder)).toBe(false)
  writeFileSync(file('Ada.character'), 'by hand')
  expect(await folders.hasChanged(folder)).toBe(true)
  const [copy] = await save(removeMember(rules, edit(party, 'Ada', [track('Fame', 1)]), 'Bo'))
  expect(readFileSync(file(copy), 'utf8')).toBe('by hand')
  expect(readdirSync(file('Former members'))).toEqual(['Bo.character'])
})

it('takes no file name that leaves the folder', () => {
  grantedPaths.add('party')
  const takes = (name) =>
    hostCalls.saveParty.parameters.safeParse(['party', { [name]: '' }]).success
  expect(['Ada.character', '../a.json', 'a\\b.json', 'run.sh'].filter(takes)).toEqual([
    'Ada.character',
  ])
})
