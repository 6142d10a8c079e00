import { spawn } from 'node:child_process'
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

it(
  `${KILLS} kills in mid-save lose nothing that was saved`,
  { timeout: KILLS * 20_000 },
  async () => {
    const outDir = temporaryFolder()
    await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias },
      ssr: { noExternal: true },
      build: {
        ssr: path.join(import.meta.dirname, 'endless-saver.ts'),
        outDir,
        rolldownOptions: {
          output: { entryFileNames: 'saver.mjs', banner: 'const __filename = "saver";' },
        },
      },
    })
    const folder = temporaryFolder(Object.fromEntries(FILES.map((name) => [name, ''])))
    const files = FILES.map((name) => path.join(folder, name))

    for (let kill = 0; kill < KILLS; kill++) {
      const first = kill * 1_000_000
      const child = spawn(
        process.execPath,
        [path.join(outDir, 'saver.mjs'), String(first), ...files],
        {
          stdio: ['ignore', 'pipe', 'inherit'],
        },
      )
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
    }

    expect(fs.readdirSync(folder, { recursive: true }).length).toBeGreaterThan(FILES.length + 1)
    const { files: pages, characters } = await readBook(folder)
    expect([...pages, ...characters].map((file) => file.path)).toEqual(FILES.slice(0, 2))
    expect(await characterFilesIn(path.join(folder, 'characters'))).toEqual([files[1]])
    expect(Object.keys(await new PartyFolders(folder).read(folder))).toEqual(['party.json'])
  },
)

describe('a save that fails says why, and leaves the folder as it was', () => {
  // No test may fill or remount a disk, and permissions do not bind root, so the system's refusal is staged.
  it.each([
    ['write', 'ENOSPC', /disk is full/],
    ['fsync', 'EDQUOT', /disk is full/],
    ['open', 'EROFS', /read-only/],
    ['open', 'EACCES', /not permitted/],
  ])('when %s gives %s', async (call, code, message) => {
    const folder = temporaryFolder({ 'a.md': 'Saved' })
    const refusal = vi
      .spyOn(fs, call)
      .mockImplementation((...parameters) =>
        parameters.at(-1)(Object.assign(new Error(code), { code })),
      )
    onTestFinished(() => refusal.mockRestore())
    await expect(replaceFile(path.join(folder, 'a.md'), 'New')).rejects.toThrow(message)
    await expect(createFile(folder, 'b', '.md', 'New')).rejects.toThrow(message)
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
