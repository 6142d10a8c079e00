import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { expect, it, onTestFinished } from 'vitest'
import { root } from '../../scripts/set-up.js'
import { temporaryFolder } from '../temporary-folder'
import { rulewright } from './command'

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.includes('.'))
      .map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]),
  )

it('keeps a watched site the same as a fresh export, with one line for each save', async () => {
  const folder = temporaryFolder({
    'base/book.md': '---\nid: base\n---\n',
    'base/ships.md': '# Ships\n\nThey float.',
    'tides/book.md': '---\nid: tides\nextends: base\n---\n',
    'tides/sea.md': '# Sea\n\nSee [the reef](reef.md). ![Map](map.gif)',
    'tides/reef.md': '# Reef\n\nCoral.',
    'tides/map.gif': 'GIF89a one',
  })
  const at = (name) => path.join(folder, name)
  const save = (name, text) => writeFileSync(at(name), text)
  expect((await rulewright(folder, 'site', 'tides', '-o', 'tides/site', '--watch')).code).toBe(2)

  const words = [path.join(root, 'bin/rulewright.js'), 'site', 'tides', '-o', 'site', '--watch']
  const watcher = spawn(process.execPath, words, { cwd: folder })
  onTestFinished(() => void watcher.kill())
  const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]()
  const nextLine = async () => (await lines.next()).value
  const expectFresh = async () => {
    expect(await nextLine()).toMatch(/^[\d:]{8} Wrote \d pages/)
    rmSync(at('fresh'), { recursive: true, force: true })
    await rulewright(folder, 'site', 'tides', '-o', 'fresh')
    expect(filesIn(at('site'))).toEqual(filesIn(at('fresh')))
  }

  await expectFresh()
  save('tides/reef.md', '# Reef\n\nRock.\n\n> [!gm]\n> A selkie.')
  await expectFresh()
  expect(JSON.stringify(filesIn(at('site')))).not.toMatch(/selkie|Coral/)

  const good = filesIn(at('site'))
  save('tides/reef.md', '# Reef\n\nSand. %% A selkie.')
  expect(await nextLine()).toMatch(/not updated.*reef\.md:3: This %% is never closed/)
  expect(filesIn(at('site'))).toEqual(good)

  rmSync(at('tides/reef.md'))
  await expectFresh()
  expect(filesIn(at('site'))).not.toHaveProperty(['reef.html'])
  save('base/ships.md', '# Ships\n\nThey sink.')
  await expectFresh()
  save('tides/map.gif', 'GIF89a two')
  await expectFresh()

  watcher.kill('SIGINT')
  const [code] = await once(watcher, 'exit')
  // Windows has no signals, and ends the process outright.
  if (process.platform !== 'win32') expect(code).toBe(0)
  expect(await nextLine()).toBeUndefined()
})
