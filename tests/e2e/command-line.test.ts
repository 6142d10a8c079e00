import { readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { ensureRuntime } from '@main/runtime/electron-runtime'
import { root } from '../../scripts/set-up.js'
import { sailor, SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { rulewright, runIn } from './command'
import { readPdf } from './pdf'

const LEGAL = 'characters/legal.character'
const OVERSPENT = 'characters/overspent.character'

function game(edit = (text: string) => text) {
  return temporaryFolder({
    ...SMALL_GAME,
    'crew.md': edit(SMALL_GAME['crew.md']),
    [LEGAL]: sailor(),
    [OVERSPENT]: sailor().replace('Skill points: 1', 'Skill points: 2'),
    'other/cut.character': sailor().slice(0, -12),
    'other/mangled.character': sailor().replace('3 }', 'three }'),
    'other/binary.character': new Uint8Array([0xff, 0xd8, 0xff]),
    'other/stray.character': sailor({ book: 'barges' }),
    'other/old.pdf': 'An earlier sheet',
  })
}
const broken = (text: string) => text.replace('let Speed', 'let Drift = Tides\nlet Speed')

async function json(folder: string, ...words: string[]) {
  const { code, stdout } = await rulewright(folder, ...words, '--json')
  return { code, output: JSON.parse(stdout) }
}

describe('check', () => {
  it('passes a sound book and counts its examples', async () => {
    const output = { diagnostics: [], examples: { passed: 1, failed: 0 } }
    expect(await json(game(), 'check', '.')).toEqual({ code: 0, output })
  })

  it('reports a mistake once, at its file and line, and exits 1', async () => {
    const folder = game(broken)
    expect(await json(folder, 'check', '.')).toMatchObject({
      code: 1,
      output: { diagnostics: [{ severity: 'error', file: 'crew.md', line: 17 }] },
    })
    const { stdout } = await rulewright(folder, 'check', '.')
    expect(stdout).toMatch(/^crew\.md:17:\d+ error .*Tides.*\n\nSkiffs: 1 error, no warnings/)
  })

  it('exits 1 when an example fails', async () => {
    const folder = game((text) => text.replace('Speed is 6', 'Speed is 7'))
    const failed = { code: 1, output: { examples: { passed: 0, failed: 1 } } }
    expect(await json(folder, 'check', '.')).toMatchObject(failed)
  })
})

describe('tables', () => {
  it('lists each table with its place, columns and rows', async () => {
    const rows = [
      ['Rowing', 'Oars, mostly'],
      ['Knots', '=HYPERLINK(A1)'],
    ]
    expect(await json(game(), 'tables', 'crew.md')).toMatchObject({
      code: 0,
      output: [{ name: 'Skills', file: 'crew.md', line: 7, columns: ['Skill', 'Use'], rows }],
    })
  })

  it('writes CSV that a spreadsheet will not run', async () => {
    const { stdout } = await rulewright(game(), 'tables', '.', '--csv', 'skills')
    expect(stdout).toBe(`Skill,Use\nRowing,"Oars, mostly"\nKnots,'=HYPERLINK(A1)\n`)
  })
})

describe('search', () => {
  const book = () =>
    temporaryFolder({ 'sea.md': '# Sea\nMind the reef.\n## Reef\nIt sinks ships.\n' })

  it('ranks the defining section first, and says where each result is', async () => {
    expect(await json(book(), 'search', '.', 'reef')).toMatchObject({
      code: 0,
      output: [
        { title: 'Reef', file: 'sea.md', line: 3, snippet: 'It sinks ships.' },
        { title: 'Sea', file: 'sea.md', line: 2, snippet: 'Mind the reef.' },
      ],
    })
  })

  it('finds nothing without failing, and refuses an empty query', async () => {
    expect(await json(book(), 'search', '.', 'camel', 'train')).toEqual({ code: 0, output: [] })
    expect((await rulewright(book(), 'search', '.', ' ')).code).toBe(2)
  })
})

describe('character', () => {
  it('derives a legal character with the book that it sits in', async () => {
    expect(await json(game(), 'character', LEGAL)).toMatchObject({
      code: 0,
      output: { status: 'legal', values: { Rowing: 3, Speed: 6 }, problems: [] },
    })
  })

  it('points into the Markdown for an illegal one, and exits 1', async () => {
    const folder = game()
    const problem = { code: 'over-budget', subject: 'Skill points', file: 'crew.md', line: 13 }
    expect(await json(folder, 'character', OVERSPENT)).toMatchObject({
      code: 1,
      output: { status: 'illegal', problems: [problem] },
    })
    const { stdout } = await rulewright(folder, 'character', OVERSPENT)
    expect(stdout).toMatch(/is illegal.*crew\.md:13.*Skill points +5 of 4 +1 over.*Speed +6/s)
  })

  it('takes another book from --book, and exits 1 if that has errors', async () => {
    const { code, stdout, stderr } = await rulewright(
      game(),
      'character',
      LEGAL,
      '--book',
      game(broken),
    )
    expect([code, stderr]).toEqual([1, expect.stringContaining('The book has 1 error')])
    expect(stdout).toMatch(/Speed +6/)
  })
})

describe('sheet', () => {
  async function printed(...words: string[]) {
    // Got beforehand, or its first download would be announced on stderr.
    await ensureRuntime()
    const folder = game()
    const { code, stderr } = await rulewright(folder, 'sheet', ...words, '-o', 'other/old.pdf')
    expect(stderr).toBe('')
    const { text, pages } = await readPdf(path.join(folder, 'other/old.pdf'))
    return { code, text, width: Math.round(pages[0].width / 10) }
  }

  it('prints a character on A4, quietly', async () => {
    expect(await printed(LEGAL)).toEqual({
      code: 0,
      width: 59,
      text: expect.stringMatching(/Ysolde.*Rowing/s),
    })
  })

  it('prints an illegal character too, and exits 1', async () => {
    expect(await printed(OVERSPENT)).toMatchObject({
      code: 1,
      text: expect.stringMatching(/not legal|illegal/i),
    })
  })

  it('prints a blank sheet on Letter from a book alone', async () => {
    const { code, text, width } = await printed('.', '--blank', '--paper', 'Letter')
    expect([code, width, text.includes('Rowing'), text.includes('Ysolde')]).toEqual([
      0,
      61,
      true,
      false,
    ])
  })

  it('names the remedy when the Electron in the environment is not there', async () => {
    const words = [path.join(root, 'bin/rulewright.js'), 'sheet', LEGAL, '-o', 'a.pdf']
    const outcome = await runIn(game(), process.execPath, words, { ELECTRON_EXEC_PATH: 'gone' })
    expect(outcome).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/unset ELECTRON_EXEC_PATH/),
    })
  })
})

function contents(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => {
    const file = path.join(folder, name)
    return [name, statSync(file).isFile() && readFileSync(file, 'latin1')]
  })
}

it.each([
  ['character other/cut.character --json', /cut\.character:\d+: /],
  ['character other/mangled.character', /mangled\.character:7: .*Skills\.Rowing/],
  ['character other/binary.character', /not UTF-8/],
  ['character other/stray.character', /needs the book "barges".*--book/],
  ['character gone.character', /gone\.character cannot be read/],
  ['character other', /It is a folder/],
  ['sheet other/cut.character -o other/old.pdf', /cut\.character:\d+: /],
  [`sheet ${LEGAL} --book gone -o other/old.pdf`, /no book "gone"/],
  [`sheet ${LEGAL} -o gone/a.pdf`, /a\.pdf cannot be written/],
  [`sheet ${LEGAL} -o other`, /is a folder/],
  [`sheet ${LEGAL} -o ./${LEGAL}`, /is a character or part of a book/],
  [`sheet ${LEGAL} -o crew.md`, /is a character or part of a book/],
  [`sheet ${LEGAL} -o a.pdf --paper a3`, /a4 or letter/],
  [`sheet ${LEGAL}`, /--output.*rulewright sheet --help/],
  ['check gone --json', /no book "gone"/],
  ['check', /Missing required argument/],
  ['check . --jsno', /--json/],
  ['check . extra', /Too many arguments/],
  ['chek .', /Did you mean "check"/],
  ['tables . --csv Skils', /Did you mean "Skills"/],
  ['other/cut.character', /cut\.character:\d+: /],
])('refuses "%s" in one line, and changes no file', async (command, cause) => {
  const folder = game()
  const before = contents(folder)
  const { code, stdout, stderr } = await rulewright(folder, ...command.split(' '))
  expect({ code, stdout, lines: stderr.split('\n') }).toEqual({
    code: 2,
    stdout: '',
    lines: [expect.stringMatching(cause), ''],
  })
  expect(contents(folder)).toEqual(before)
})

describe.runIf(process.platform === 'linux')('npm start', () => {
  const start = (folder: string, ...words: string[]) =>
    runIn(folder, 'npm', ['start', '--silent', '--prefix', root, '--', ...words])

  it('prints only JSON, and reads paths from where it was typed', async () => {
    const { code, stdout } = await start(game(), 'character', LEGAL, '--json')
    expect([code, JSON.parse(stdout).status]).toEqual([0, 'legal'])
  })

  it('with no display, shows a command that really prints a sheet', async () => {
    const folder = temporaryFolder()
    const { code, stderr } = await start(folder)
    const [, command] = /no display.*: npm start -- (sheet .*)\n$/.exec(stderr)
    expect(code).toBe(2)
    await runIn(folder, 'sh', ['-c', `npm start --prefix "$0" -- ${command}`, root])
    const [pdf] = readdirSync(folder)
    expect((await readPdf(path.join(folder, pdf))).text).toContain('Masalius')
  })
})
