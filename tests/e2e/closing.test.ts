import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { sailor, SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'

it('lets the page save before the app quits, and resumes with that character', async () => {
  const app = await launchApp({ book: temporaryFolder(SMALL_GAME) })
  await app.page.getByText('A sailor has').waitFor()
  await app.page.evaluate((text) => {
    window.host.beforeClose(() => window.host.createCharacter('Ysolde', text))
  }, sailor())
  await app.restart()
  expect(readdirSync(app.charactersFolder)).toEqual(['Ysolde.character'])
  expect(await app.page.evaluate(() => window.host.startup())).toMatchObject({
    reason: 'resumed',
    characterPath: expect.stringContaining('Ysolde.character'),
  })
})

it('says why saving failed, and stays open until the user gives the work up', async () => {
  const app = await launchApp({ book: temporaryFolder(SMALL_GAME) })
  await app.page.evaluate(() => {
    window.host.beforeClose(() => Promise.reject(new Error('The disk is full.')))
  })
  const detail = await app.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_, question) => {
          resolve(question.detail)
          return { response: question.cancelId }
        }
        app.quit()
      }),
  )
  expect(detail).toBe('The disk is full.')
  await app.page.getByText('A sailor has').waitFor()

  await app.answerQuestion('Close without saving')
  await app.close()
  expect(app.page.isClosed()).toBe(true)
})

it('holds Windows’ shutdown until the page has saved, and then ends', async () => {
  const app = await launchApp({ book: temporaryFolder(SMALL_GAME) })
  await app.page.evaluate((text) => {
    const withdraw = window.host.beforeClose(() => {
      withdraw()
      return window.host.createCharacter('Ysolde', text)
    })
  }, sailor())
  const shown = await app.electron.browserWindow(app.page)
  const ended = app.electron.waitForEvent('close')
  const isHeld = await shown.evaluate((window) => {
    let held = false
    window.emit('query-session-end', { reasons: ['shutdown'], preventDefault: () => (held = true) })
    return held
  })
  expect(isHeld).toBe(true)
  await ended
  expect(readdirSync(app.charactersFolder)).toEqual(['Ysolde.character'])
})

it('offers to reopen a page that has crashed, on the book that was open', async () => {
  const app = await launchApp({ book: temporaryFolder({ 'a.md': '# Tides' }) })
  await app.page.getByRole('heading', { name: 'Tides' }).waitFor()
  await app.drop(temporaryFolder(SMALL_GAME))
  await app.page.getByText('A sailor has').waitFor()
  await app.answerQuestion('Reopen')
  await app.electron.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const [{ webContents }] = BrowserWindow.getAllWindows()
        webContents.once('did-finish-load', () => resolve(undefined))
        webContents.forcefullyCrashRenderer()
      }),
  )
  const shown = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(shown).toContain('A sailor has')
})
