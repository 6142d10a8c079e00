// PowerShell and cmd hand over words that a Unix shell would have changed, and so does `execFile`.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { root } from '../../scripts/set-up.js'
import { temporaryFolder } from '../temporary-folder'
import { rulewright, runIn } from './command'
import { readPdf } from './pdf'

const example = (name) => readFileSync(`rules-data/oni/characters/${name}.character`)

it('expands * and ? in paths, and nowhere else', async () => {
  const folder = temporaryFolder({
    'crew (new) [2]/masalius.character': example('masalius'),
    'crew (new) [2]/pim.character': example('pim'),
  })
  const crew = (name) => path.join('crew (new) [2]', name)
  expect((await rulewright(folder, 'sheet', crew('*.character'), '-o', 'all.pdf')).code).toBe(0)
  expect((await readPdf(path.join(folder, 'all.pdf'))).text).toMatch(/Masalius[^]*Pim/)

  const one = await rulewright(folder, 'character', path.join(folder, crew('p?m.*')))
  expect(one.stdout).toMatch(/^Pim.* is legal/)
  expect((await rulewright(folder, 'character', crew('*'))).stderr).toMatch(/matches 2 files/)
  expect(await rulewright(folder, 'sheet', '*.character', '-o', 'none.pdf')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No file matches *.character'),
  })
  expect((await rulewright(folder, 'search', 'oni', 'iron?')).code).toBe(0)
})

it.each([
  ['-o', ['sheet', 'oni', '-o', 'a.pdf']],
  ['--json', ['check', 'oni', '--json']],
  ['--no-sheet', ['pdf', 'oni', '--no-sheet']],
])('says that npm took %s when the -- was dropped', async (option, words) => {
  // npm is a batch file on Windows, so it is run as its script where that is known.
  const { npm_execpath: script } = process.env
  const [program, ...first] = script ? [process.execPath, script] : ['npm']
  const typed = [...first, '--prefix', root, '--silent', 'start', ...words]
  const { code, stderr } = await runIn(temporaryFolder(), program, typed)
  expect(stderr).toContain(`npm kept ${option} for itself`)
  expect(code).toBe(2)
})

it.each([
  ['20.18.3', 2],
  ['20.19.0', 0],
  ['21.7.3', 2],
  ['22.11.0', 2],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('on Node %s, starts with the code %d', async (node, expected) => {
  const folder = temporaryFolder({
    'node.cjs': `Object.defineProperty(process.versions, 'node', { value: '${node}' })`,
  })
  for (const script of ['bin/rulewright.js', 'scripts/start.js']) {
    const words = ['--require', './node.cjs', path.join(root, script), '--version']
    const { code, stderr } = await runIn(folder, process.execPath, words)
    expect([code, stderr.includes(`cannot run on Node ${node}`)]).toEqual([expected, expected > 0])
  }
})
