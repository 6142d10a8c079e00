import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { sailor, SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { readPdf } from './pdf'

it('follows a book whose whole folder is swapped for another', async () => {
  const at = (name: string) => path.join(folder, name)
  const folder = temporaryFolder({
    'game/a.md': '# A\n\nFirst words.',
    'new/a.md': '# A\n\nSecond words.',
  })
  const app = await launchApp({ book: at('game') })
  await app.page.getByText('First words.').waitFor()
  renameSync(at('game'), at('old'))
  renameSync(at('new'), at('game'))
  await app.page.getByText('Second words.').waitFor()
  writeFileSync(at('game/a.md'), '# A\n\nThird words.')
  await app.page.getByText('Third words.').waitFor()
})

it('completes a name typed without its extension, but replaces no file unasked', async () => {
  const app = await launchApp({ book: temporaryFolder(SMALL_GAME) })
  const saveAs = (text: string) =>
    app.page.evaluate((saved) => window.host.saveCharacterAs('Ysolde', saved).catch(String), text)
  await app.answerSaveDialog(undefined)
  expect(await saveAs(sailor())).toBeUndefined()
  await app.answerSaveDialog(path.join(app.documents, 'mine'))
  expect(await saveAs(sailor())).toMatchObject({ fileName: 'mine.character' })
  expect(await saveAs(sailor({ rowing: 1 }))).toContain('exists already')
  expect(readFileSync(path.join(app.documents, 'mine.character'), 'utf8')).toBe(sailor())
})

it('prints the same sheet however far the window is zoomed', async () => {
  const character = 'rules-data/oni/characters/masalius.character'
  const app = await launchApp({ book: 'rules-data/oni' })
  async function printed() {
    const bytes = await app.page.evaluate(
      async (characterText) => {
        const { bookLocation } = await window.host.startup()
        return (await window.host.renderSheet({ bookLocation, characterText, paper: 'a4' })).pdf
      },
      readFileSync(character, 'utf8'),
    )
    return (await readPdf(bytes)).pages
  }
  const unzoomed = await printed()
  const native = await app.electron.browserWindow(app.page)
  await native.evaluate(({ webContents }) => webContents.setZoomLevel(-2.5))
  expect(await printed()).toEqual(unzoomed)
})
