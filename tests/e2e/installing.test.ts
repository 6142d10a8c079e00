import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from 'playwright-core'
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { electronCommand } from '@main/runtime/electron-command'
import { root, setUp } from '../../scripts/set-up.js'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { readPdf } from './pdf'

const PATIENCE = 900_000

/** A user's shell has none of the settings that `npm test` hands down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local|package|life)|NODE_ENV)/.test(name),
  ),
)
const run = (cwd, program, ...words) => promisify(execFile)(program, words, { cwd, env })

const install = (folder, ...words) =>
  run(folder, 'npm', 'install', '--prefix', folder, '--prefer-offline', '--no-audit', ...words)

/** Each installs into `folder`, and gives the command and its node_modules. */
const sources = {
  async 'a packed file'(folder) {
    const { stdout } = await run(root, 'npm', 'pack', '--silent', '--pack-destination', folder)
    await install(folder, '--global', path.join(folder, stdout.trim()))
    return ['bin/rulewright', 'lib/node_modules']
  },
  async 'a git address'(folder) {
    await install(folder, '--global', await gitAddress(folder))
    return ['bin/rulewright', 'lib/node_modules']
  },
  async 'a git address, into one folder'(folder) {
    await install(folder, await gitAddress(folder))
    return ['node_modules/.bin/rulewright', 'node_modules']
  },
}

/** Of a repository in `folder` that holds the checkout as it is now. */
async function gitAddress(folder) {
  const repository = path.join(folder, 'rulewright.git')
  const git = (...words) => run(root, 'git', '--git-dir', repository, ...words)
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  await git('init', '--bare')
  await git('--work-tree=.', 'add', '--all')
  await git('--work-tree=.', ...author, 'commit', '--no-gpg-sign', '-qm', 'As it is now')
  return `git+${pathToFileURL(repository)}`
}

beforeAll(() => setUp('release'), PATIENCE)

/** Runs the installed command as on a desktop, but with an Electron that needs no screen. */
async function openWindow(rulewright, folder) {
  const { executable, parameters } = await electronCommand('"$@"', { headless: true })
  const electron = path.join(folder, 'electron')
  const script = `#!/bin/sh\nexec '${executable}' ${parameters.join(' ')} --remote-debugging-port=0`
  writeFileSync(electron, script, { mode: 0o755 })
  const places = { RULEWRIGHT_USER_DATA: folder, RULEWRIGHT_DOCUMENTS: folder }
  const desktop = { ELECTRON_EXEC_PATH: electron, WAYLAND_DISPLAY: path.join(folder, 'unused') }
  const child = spawn(rulewright, { cwd: folder, env: { ...env, ...places, ...desktop } })
  const ended = once(child, 'exit')
  onTestFinished(async () => void (child.kill(), await ended))

  const portFile = path.join(folder, 'DevToolsActivePort')
  await expect.poll(() => readFileSync(portFile, 'utf8')).toContain('\n')
  const port = parseInt(readFileSync(portFile, 'utf8'))
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()
  await expect.poll(() => context.pages().length).toBe(1)
  return context.pages()[0]
}

async function expectWholeApp(page) {
  await page.getByRole('heading', { name: 'Oni of Oniboshi' }).waitFor()
  const { templates, terms, manual } = await page.evaluate(async () => {
    const { bundledBooks, manual } = await host.library()
    const terms = await host.startEditing(bundledBooks[0].location)
    return { templates: await host.templates(), terms, manual: await host.readBook(manual) }
  })
  expect(templates.map(({ name }) => name)).toContain('point-buy')
  expect(terms.needsCopy, 'a bundled book is edited in a copy').toBe(true)
  expect(manual.files.map((file) => file.path)).toContain('writers/tutorial.md')
  expect(manual.images).toContain('pictures/builder.webp')
}

it.each(Object.keys(sources))(
  'opens the app and prints, once installed from %s',
  async (source) => {
    const folder = temporaryFolder()
    const places = await sources[source](folder)
    const [rulewright, modules] = places.map((place) => path.join(folder, place))
    const installed = path.join(modules, 'rulewright')
    expect(existsSync(path.join(installed, 'src-main'))).toBe(false)
    const { resolve } = createRequire(path.join(installed, 'package.json'))
    for (const name of [
      'electron/checksums.json',
      '@electron/get',
      '@electron-internal/extract-zip',
    ]) {
      expect(resolve(name)).toContain(folder)
    }

    const example = path.join(installed, 'rules-data/oni/characters/masalius.character')
    await run(folder, rulewright, 'sheet', example, '-o', 'sheet.pdf')
    expect((await readPdf(path.join(folder, 'sheet.pdf'))).text).toContain('Masalius')
    expect((await run(folder, rulewright, 'character', 'sheet.pdf')).stdout).toContain('is legal')
    writeFileSync(path.join(folder, 'tides.md'), '# Tides\n\nThey turn twice a day.')
    await run(folder, rulewright, 'pdf', 'tides.md', '-o', 'book.pdf')
    expect((await readPdf(path.join(folder, 'book.pdf'))).text).toContain('twice a day')

    await expectWholeApp(await openWindow(rulewright, folder))
  },
  PATIENCE,
)

it(
  'packages a desktop app that starts, prints and exports',
  async () => {
    const folder = temporaryFolder()
    const { stdout, stderr } = await run(root, 'npm', 'run', 'package', '--', '--out', folder)
    expect(stdout + stderr).not.toMatch(/warn|is missed|default Electron icon|not recommended/i)

    // The runtime from conda-forge keeps GTK three folders up.
    const { executable } = await electronCommand('', { headless: true })
    vi.stubEnv('LD_LIBRARY_PATH', path.join(executable, '../../../../lib'))
    onTestFinished(() => vi.unstubAllEnvs())
    const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
    const packaged = path.join(folder, unpacked, 'rulewright')
    const wire = await getCurrentFuseWire(packaged)
    const fuse = (name) => String.fromCharCode(wire[FuseV1Options[name]])
    const off = [
      'RunAsNode',
      'EnableNodeOptionsEnvironmentVariable',
      'GrantFileProtocolExtraPrivileges',
    ]
    const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation']
    expect([off, on].map((names) => names.map(fuse).join(''))).toEqual(['000', '11'])
    const app = await launchApp({ packaged })
    await expectWholeApp(app.page)
    expect(await app.electron.evaluate(({ app }) => app.getAppPath())).toMatch(/app\.asar$/)

    await app.answerOpenDialog(app.documents)
    const { sheet, book, site } = await app.page.evaluate(async () => {
      const [{ location }] = (await host.library()).bundledBooks
      const blank = { bookLocation: location, characterText: '', paper: 'a4', blank: true }
      return {
        sheet: (await host.renderSheet(blank)).pdf,
        book: await host.typesetBook({ bookLocation: location, paper: 'a4', chapter: 0 }),
        site: await host.exportSite(location, { withGm: false, withRules: false }),
      }
    })
    expect((await readPdf(sheet)).text).toContain('Willpower')
    expect((await readPdf(book.pdf)).text).toContain('Oni')
    expect(readFileSync(site.frontPage, 'utf8')).toContain('Oni of Oniboshi')

    writeFileSync(path.join(folder, 'blank.pdf'), sheet)
    await app.answerOpenDialog(path.join(folder, 'blank.pdf'))
    await expect(
      app.page.evaluate(async () => host.readCharacter(await host.pickCharacter())),
    ).rejects.toThrow('has no character in it')
    // Electron's own code for reading archives makes this warning.
    expect(app.complaints.splice(0).filter((line) => !line.includes('fs.Stats'))).toEqual([])
  },
  PATIENCE,
)
