import { execFile } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { menuTemplate } from '@main/window/menu'
import { sailor, SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { Builder } from './builder'
import { rulewright } from './command'
import { PlayTable } from './table'
import { launchWriter } from './writer'

const ready = ({ page }) => page.locator('main[aria-busy=false]').waitFor()
const expectTitle = ({ page }, book) => expect.poll(() => page.title()).toBe(`${book} – Rulewright`)
const expectCharacter = (app, name) =>
  expect.poll(() => new Builder(app).box('Character name').inputValue()).toBe(name)
const game = () => temporaryFolder({ ...SMALL_GAME, 'characters/ysolde.character': sailor() })
const note = (title) => `---\ntitle: ${title}\n---\n# Notes\n`

it('opens whatever is dropped on the window, and names the book in its title', async () => {
  const book = game()
  const loose = temporaryFolder({ 'tides.md': note('Tides'), 'cat.png': '' })
  const at = (name) => path.join(loose, name)
  await rulewright(loose, 'share', book, '-o', 'skiffs.rulewright')
  const app = await launchApp({ files: [at('tides.md')] })
  await ready(app)
  await expectTitle(app, 'Tides')

  await app.drop(book)
  await expectTitle(app, 'Skiffs')
  await app.drop(path.join(book, 'characters/ysolde.character'))
  await expectCharacter(app, 'Ysolde')

  await new PlayTable(app).start('Night watch')
  await new PlayTable(app).button('Add').waitFor()
  const parties = path.join(app.documents, 'Rulewright/Parties')
  cpSync(path.join(parties, readdirSync(parties)[0]), at('party'), { recursive: true })
  await app.drop(at('tides.md'))
  await expectTitle(app, 'Tides')
  await app.drop(at('party/party.json'))
  await expect.poll(() => app.page.locator('.top-bar [aria-current]').innerText()).toBe('Play')
  await expectTitle(app, 'Skiffs')
  const recents = JSON.parse(readFileSync(path.join(app.folder, 'profile/recents.json'), 'utf8'))
  expect(recents.parties[0]).toBe(at('party'))

  await app.drop(at('skiffs.rulewright'))
  await expect
    .poll(() => app.page.locator('.top-bar .title').getAttribute('title'))
    .toContain(path.join(app.documents, 'Rulewright/Books'))

  await app.drop(at('cat.png'))
  await app.page.getByText('cat.png is no book, character, sheet or party.').waitFor()
  await expect(app.page.evaluate((file) => host.readBook(file), at('cat.png'))).rejects.toThrow(
    'not opened through Rulewright',
  )
})

it('takes the files of a second copy and of macOS, and reopens where it was', async () => {
  const book = game()
  const loose = temporaryFolder({ 'tides.md': note('Tides') })
  const app = await launchApp({ files: [path.join(book, 'characters/ysolde.character')] })
  await expectCharacter(app, 'Ysolde')

  const { executablePath, args, env } = await app.command({ files: ['tides.md'] })
  await promisify(execFile)(executablePath, args, { cwd: loose, env })
  await expectTitle(app, 'Tides')

  await app.electron.evaluate(
    ({ app }, file) => void app.emit('open-file', { preventDefault() {} }, file),
    path.join(book, 'book.md'),
  )
  await expectTitle(app, 'Skiffs')
  await app.page.getByRole('heading', { name: 'Crew' }).waitFor()

  const bounds = { x: 60, y: 40, width: 1030, height: 710 }
  const window = () => app.electron.browserWindow(app.page)
  await (await window()).evaluate((shown, place) => shown.setBounds(place), bounds)
  await app.restart()
  expect(await (await window()).evaluate((shown) => shown.getBounds())).toEqual(bounds)
})

it('opens a file that the desktop names by its address, and starts dialogs where the last ended', async () => {
  const loose = temporaryFolder({ 'high tides.md': note('Tides') })
  const file = path.join(loose, 'high tides.md')
  const app = await launchApp({ files: [pathToFileURL(file).href] })
  await expectTitle(app, 'Tides')

  const starts = await app.electron.evaluateHandle(({ dialog }, picked) => {
    const folders = []
    dialog.showOpenDialog = async (_, { defaultPath }) => {
      folders.push(defaultPath)
      return { canceled: false, filePaths: [picked] }
    }
    return folders
  }, file)
  await app.page.evaluate(() => host.pickBook('file').then(() => host.pickDocument()))
  expect(await starts.jsonValue()).toEqual([app.documents, loose])
})

it('undoes and redoes typing in a dialog, whatever lies behind it', async () => {
  const app = await launchApp({ files: [path.join(game(), 'characters/ysolde.character')] })
  await new Builder(app).box('Character name').fill('Maud')
  // Keys that come fast are undone together with the deletion before them, which brings back the
  // last search. So each search differs from the last.
  const searches = { 'show-build': 'oars', 'show-write': 'keel', 'show-library': 'mast' }
  for (const [workspace, word] of Object.entries(searches)) {
    await app.menu(workspace)
    await app.menu('search')
    const box = app.page.getByRole('dialog').locator('input').first()
    await box.fill('')
    await box.pressSequentially(word)
    await app.menu('undo')
    await expect.poll(() => box.inputValue()).not.toBe(word)
    await box.press('Control+Shift+Z')
    await expect.poll(() => box.inputValue()).toBe(word)
    await box.press('Escape')
    await box.waitFor({ state: 'detached' })
  }
  await app.menu('show-build')
  await expectCharacter(app, 'Maud')
})

it('searches over a dialog, by mouse too, and leaves what was typed there', async () => {
  const app = await launchApp({ book: game() })
  const { page } = app
  await ready(app)
  await app.menu('new-book')
  const title = page.getByRole('textbox', { name: 'Title' })
  await title.fill('Reefs')
  await app.menu('search')
  const search = page.getByRole('dialog', { name: 'Search' })
  await search.getByRole('radio', { name: 'All books' }).check()
  await page.keyboard.press('Escape')
  await search.waitFor({ state: 'detached' })
  expect(await title.inputValue()).toBe('Reefs')
})

it('selects the text of a book, and none of the controls around it', async () => {
  const app = await launchApp({
    book: temporaryFolder({ 'a.md': '# Tides\n\nRoll 2d6 for them.' }),
  })
  await app.page.getByRole('button', { name: /2d6/ }).waitFor()
  await app.page.keyboard.press('Control+a')
  const selected = await app.page.evaluate(() => String(getSelection()))
  expect(selected).toContain('Roll 2d6 for them.')
  expect(selected).not.toMatch(/Library|Glossary|Contents|Edit this|no problems/i)
})

it('shows the manual only to read, and goes back to her book as she left it', async () => {
  const writer = await launchWriter({ 'a.md': '# Tides\n', 'b.md': '# Waves\n' })
  const { app, page } = writer
  const visit = async () => {
    await app.menu('show-manual')
    await page.getByRole('heading', { name: 'The Rulewright manual' }).waitFor()
    await writer.button(/^Back to /).waitFor()
  }
  await writer.chapter('b.md').click()
  await writer.append('Crash.')
  await visit()
  expect(await writer.button(/^(Start a character|New character|Edit this)$/).count()).toBe(0)
  await writer.button(/^Back to /).click()
  await writer.shows().toBe('# Waves\nCrash.')
  await visit()
  await app.menu('show-write')
  await writer.shows().toBe('# Waves\nCrash.')
  await writer.button(/^Undo \(/).click()
  await writer.onDisk('b.md').not.toContain('Crash.')

  const title = await page.title()
  await visit()
  await page.getByRole('link', { name: 'build a character', exact: true }).first().click()
  const picture = page.getByRole('img', { name: /^The builder/ })
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  await app.restart()
  await ready(app)
  expect(await app.page.title()).toBe(title)
})

it('does something that can be seen for every command in the menu', async () => {
  const book = temporaryFolder({ ...SMALL_GAME, 'weather.md': '# Weather\n\nRoll 2d6 for wind.' })
  const app = await launchApp({ book })
  const { page } = app
  const builder = new Builder(app)
  await builder.start()
  await builder.box('Character name').fill('Maud')
  const nativeDialogs = await app.electron.evaluateHandle(({ dialog }) => {
    const shown = { count: 0 }
    const cancel = async () => (shown.count++, { canceled: true, filePaths: [], filePath: '' })
    Object.assign(dialog, { showOpenDialog: cancel, showSaveDialog: cancel })
    return shown
  })
  const seen = async () => [
    await nativeDialogs.jsonValue(),
    await page.evaluate(() => [
      document.documentElement.cloneNode().outerHTML,
      ...[
        ...document.querySelectorAll(
          '[aria-current], [aria-pressed=true], [role=dialog] h2, [role=status]',
        ),
      ].map((part) => part.textContent),
      ...['[role=dialog]', '.find-bar', '.read-view'].map(
        (part) => document.querySelectorAll(part).length,
      ),
      document.querySelector('[aria-label="Character name"]')?.value,
    ]),
  ]
  const send = async (...commands) => {
    for (const command of commands) await app.menu(command)
  }
  const rename = async (name) => {
    await send('show-build')
    await builder.box('Character name').fill(name)
    await builder.expectSavedAs(`${name}.character`)
  }
  /** What the commands need that do nothing in the Library. */
  const before = {
    'show-library': () => send('show-read'),
    undo: () => rename('Edda'),
    redo: () => send('show-build'),
    'go-back': () => send('show-text', 'show-index'),
    'go-forward': () => send('show-read'),
    pin: () => send('show-text'),
    'roll-again': async () => {
      await send('show-text')
      await page.getByRole('button', { name: /2d6/ }).first().click()
    },
  }

  const commands = menuTemplate(() => {}, []).flatMap(({ submenu = [] }) => submenu)
  for (const { id } of commands.filter((item) => item.id)) {
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    await send('show-library')
    await page.getByRole('heading', { name: 'Library' }).waitFor()
    await before[id]?.()
    let last
    await expect.poll(async () => last === (last = JSON.stringify(await seen()))).toBe(true)
    await send(id)
    await expect.poll(async () => JSON.stringify(await seen()), { message: id }).not.toBe(last)
  }
})
