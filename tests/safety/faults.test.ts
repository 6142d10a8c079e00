import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { build } from 'vite'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { characterFilesIn } from '@main/files/folder-listing'
import { readBook } from '@main/files/read-book'
import { createFile, replaceFile } from '@main/files/write-safely'
import { PartyFolders } from '@main/party/party-folders'
import { alias } from '../../vite.shared'
import { temporaryFolder } from '../temporary-folder'

const KILLS = Number(process.env.RULEWRIGHT_KILLS ?? 10)
const FILES = ['a.md', 'characters/a.character', 'party.json']

/** A script of this folder, bundled for plain Node. */
async function built(script) {
  const outDir = temporaryFolder()
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr: path.join(import.meta.dirname, script),
      outDir,
      rolldownOptions: {
        output: { entryFileNames: 'saver.mjs', banner: 'const __filename = "saver";' },
      },
    },
  })
  return path.join(outDir, 'saver.mjs')
}

it(
  `${KILLS} kills in mid-save lose nothing that was saved`,
  { timeout: KILLS * 20_000 },
  async () => {
    const saver = await built('endless-saver.ts')
    const folder = temporaryFolder(Object.fromEntries(FILES.map((name) => [name, ''])))
    const files = FILES.map((name) => path.join(folder, name))

    for (let kill = 0; kill < KILLS; kill++) {
      const first = kill * 1_000_000
      const created = temporaryFolder()
      const child = spawn(process.execPath, [saver, String(first), created, ...files], {
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      let said = ''
      child.stdout.on('data', (chunk) => (said += chunk))
      child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), kill % 17))
      await once(child, 'close')
      const saved = Number(said.trim().split('\n').at(-1))
      expect(said).not.toBe('')
      for (const file of files) {
        const text = fs.readFileSync(file, 'utf8')
        const version = parseInt(text)
        expect(version).toBeGreaterThanOrEqual(saved)
        expect(text === `${version}\n`.repeat(20_000)).toBe(true)
      }
      const made = await characterFilesIn(created)
      expect(made).toContain(path.join(created, `${saved}.character`))
      for (const file of made) {
        const whole = `${path.parse(file).name}\n`.repeat(20_000)
        expect(fs.readFileSync(file, 'utf8') === whole, `${file} is whole`).toBe(true)
      }
      fs.rmSync(created, { recursive: true })
    }

    expect(fs.readdirSync(folder, { recursive: true }).length).toBeGreaterThan(FILES.length + 1)
    const { files: pages, characters } = await readBook(folder)
    expect([...pages, ...characters].map((file) => file.path)).toEqual(FILES.slice(0, 2))
    expect(await characterFilesIn(path.join(folder, 'characters'))).toEqual([files[1]])
    expect(Object.keys(await new PartyFolders(folder).read(folder))).toEqual(['party.json'])
  },
)

it('gives each of several files that are created at once a name of its own', async () => {
  const folder = temporaryFolder({ 'a.md': 'Saved' })
  const texts = ['One', 'Two', 'Three']
  const files = await Promise.all(texts.map((text) => createFile(folder, 'a', '.md', text)))
  expect(files.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(texts)
  expect(fs.readdirSync(folder).sort()).toEqual(['a (2).md', 'a (3).md', 'a (4).md', 'a.md'])
})

describe('a save that fails says why, and leaves the folder as it was', () => {
  /** Saves in a child process, after the shell has run `setUp` in the folder. */
  async function expectRefusals(setUp, message) {
    const folder = temporaryFolder({ 'a.md': 'Saved' })
    const script = `chmod 777 . a.md && ${setUp} && exec "$@"`
    const saver = [process.execPath, await built('saving-twice.ts'), folder]
    const { stdout } = spawnSync('sh', ['-c', script, 'sh', ...saver], { cwd: folder })
    fs.chmodSync(folder, 0o700)
    const refusal = expect.stringMatching(message)
    expect(String(stdout).trim().split('\n')).toEqual([refusal, refusal])
    expect(fs.readdirSync(folder)).toEqual(['a.md'])
    expect(fs.readFileSync(path.join(folder, 'a.md'), 'utf8')).toBe('Saved')
  }

  // As on a disk that fills, the system takes what fits without complaint, and refuses the rest.
  it('when only a part of it fits', () => expectRefusals('ulimit -f 8', /larger than this disk/))

  it('when the folder is read-only', () => expectRefusals('chmod 555 .', /not permitted/))

  // Only an administrator can mount a disk that is full or read-only, so these refusals are staged.
  it.each([
    ['fsync', 'ENOSPC', /disk is full/],
    ['fsync', 'EDQUOT', /share of the disk is full/],
    ['open', 'EROFS', /read-only/],
  ])('when %s gives %s', async (call, code, message) => {
    const folder = temporaryFolder({ 'a.md': 'Saved' })
    const refusal = vi
      .spyOn(fs, call)
      .mockImplementation((...parameters) =>
        parameters.at(-1)(Object.assign(new Error(code), { code })),
      )
    onTestFinished(() => refusal.mockRestore())
    await expect(replaceFile(path.join(folder, 'a.md'), 'New')).rejects.toThrow(message)
    refusal.mockRestore()
    expect(fs.readdirSync(folder)).toEqual(['a.md'])
    expect(fs.readFileSync(path.join(folder, 'a.md'), 'utf8')).toBe('Saved')
  })

  it('when a party’s folder is gone, until it is back', async () => {
    const parent = temporaryFolder({ 'crew/party.json': 'Saved' })
    const [folder, away] = ['crew', 'away'].map((name) => path.join(parent, name))
    const parties = new PartyFolders(parent)
    await parties.read(folder)
    fs.renameSync(folder, away)
    await expect(parties.save(folder, { 'party.json': 'New' })).rejects.toThrow(
      /no such file or folder/,
    )
    fs.renameSync(away, folder)
    await parties.save(folder, { 'party.json': 'New' })
    expect(await parties.read(folder)).toEqual({ 'party.json': 'New' })
  })
})
