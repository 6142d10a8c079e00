import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp, type App } from './app'
import { Builder } from './builder'

const MASALIUS = 'rules-data/oni/characters/masalius.character'

function ownFiles(app: App) {
  return existsSync(app.charactersFolder) ? readdirSync(app.charactersFolder) : []
}

async function open(app: App, file: string) {
  await app.answerOpenDialog(file)
  await app.menu('open-character')
}

it('makes no file before the first edit, and names the file after the character', async () => {
  const app = await launchApp()
  const builder = new Builder(app)
  await builder.start()
  await builder.goTo('Abilities')
  await app.restart()
  expect(ownFiles(app)).toEqual([])

  await builder.start()
  await builder.choose('Primary Approach', 'Lover')
  await builder.expectSavedAs('Unnamed.character')
  await builder.box('Character name').fill('Ash / Ember')
  await builder.expectSavedAs('Ash Ember.character')
  expect(ownFiles(app)).toEqual(['Ash Ember.character'])

  await builder.box('Character name').fill('Ember')
  await app.menu('new-character')
  await expect.poll(() => builder.box('Character name').inputValue()).toBe('')
  expect(ownFiles(app)).toEqual(['Ember.character'])
})

it('puts the edits to an example in a copy, and says so', async () => {
  const before = readFileSync(MASALIUS, 'utf8')
  const app = await launchApp({ book: 'rules-data/oni', character: MASALIUS })
  const builder = new Builder(app)
  await builder.box('Goal').fill('Retire.')
  await app.page.getByText('The example stays as it was.').waitFor()
  expect(readFileSync(MASALIUS, 'utf8')).toBe(before)
  const copy = path.join(app.charactersFolder, 'Masalius the Godborn.character')
  expect(readFileSync(copy, 'utf8')).toContain('Goal: Retire.')
})

it('leaves a file as it was, whether it opens, is cut short or lacks its book', async () => {
  const whole = `# Typed by hand\n${readFileSync(MASALIUS, 'utf8')}`
  const files = {
    'whole.character': whole,
    'cut.character': whole.slice(0, whole.indexOf('lists:')),
    'stray.character': whole.replace('id: oni', 'id: lost-tome'),
  }
  const folder = temporaryFolder(files)
  const app = await launchApp({
    book: 'rules-data/oni',
    character: path.join(folder, 'whole.character'),
  })
  const builder = new Builder(app)
  await builder.expectStatus('Legal')
  await open(app, path.join(folder, 'cut.character'))
  await app.page.getByText(/^cut\.character:\d+: The file is cut short/).waitFor()
  await open(app, path.join(folder, 'stray.character'))
  await app.page.getByText('stray.character needs the book "lost-tome"').waitFor()
  await builder.expectSavedAs('whole.character')
  await app.close()
  for (const [name, text] of Object.entries(files)) {
    expect(readFileSync(path.join(folder, name), 'utf8')).toBe(text)
  }
})

it('keeps the work when a save fails, until it is saved elsewhere', async () => {
  const app = await launchApp()
  const builder = new Builder(app)
  await builder.start()
  rmSync(app.charactersFolder, { recursive: true, force: true })
  mkdirSync(path.dirname(app.charactersFolder), { recursive: true })
  writeFileSync(app.charactersFolder, 'A file stands where the folder should be.')
  await builder.box('Character name').fill('Wren')
  const fault = app.page.getByRole('alert').filter({ hasText: 'Your work is still here' })
  await fault.waitFor()

  await app.menu('show-read')
  await app.page.getByText('Wren is not saved.').waitFor()
  await app.menu('show-build')
  await app.page.getByText('Wren is not saved.').waitFor({ state: 'detached' })

  await app.menu('new-character')
  await app.page.getByText('Wren is not saved.').waitFor()
  expect(await builder.box('Character name').inputValue()).toBe('Wren')

  const rescued = path.join(app.folder, 'rescued.character')
  await app.answerSaveDialog(rescued)
  await fault.getByRole('button', { name: 'Save as…' }).click()
  await builder.expectSavedAs('rescued.character')
  expect(readFileSync(rescued, 'utf8')).toContain('name: Wren')
})

it('says that another program has the file, and saves by itself once that lets go', async () => {
  const folder = temporaryFolder({ 'his.character': readFileSync(MASALIUS) })
  const character = path.join(folder, 'his.character')
  const app = await launchApp({ book: 'rules-data/oni', character })
  const antivirus = await app.electron.evaluateHandle(() => {
    const fs = process.getBuiltinModule('fs')
    const { rename } = fs
    const refusal = Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' })
    fs.rename = (from, to, done) => done(refusal)
    return { letGo: () => (fs.rename = rename) }
  })
  await new Builder(app).box('Goal').fill('Retire.')
  const fault = app.page.getByRole('alert').filter({ hasText: 'Another program has it open' })
  await fault.waitFor()
  await antivirus.evaluate(({ letGo }) => void letGo())
  await fault.waitFor({ state: 'detached' })
  expect(readFileSync(character, 'utf8')).toContain('Goal: Retire.')
  expect(readdirSync(folder)).toEqual(['his.character'])
})

it('puts a character aside while another book is open', async () => {
  const app = await launchApp({ book: 'rules-data/oni', character: MASALIUS })
  const builder = new Builder(app)
  await builder.expectStatus('Legal')
  const openBook = async (folder: string, title: string) => {
    await app.answerOpenDialog(folder)
    await app.menu('open-book-folder')
    await app.page.getByRole('heading', { name: title }).first().waitFor()
    await app.menu('show-build')
  }

  await openBook(temporaryFolder({ 'tales.md': '# Tales\n\nNo rules here.\n' }), 'Tales')
  await app.page.getByText('This book makes no characters').waitFor()
  await openBook(path.resolve('rules-data/oni'), 'Oni of Oniboshi')
  await builder.expectStatus('Legal')
})
