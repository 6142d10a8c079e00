import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { bookImageUrl } from '@core/host/addresses'
import { SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'

const IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'

async function openSmallGame(build: 'checked' | 'release' = 'checked') {
  const folder = temporaryFolder({
    'game/book.md': SMALL_GAME['book.md'],
    'game/crew.md': SMALL_GAME['crew.md'],
    'game/art/a map #1.svg': IMAGE,
    'private.svg': IMAGE,
  })
  const book = path.join(folder, 'game')
  const app = await launchApp({ book, build })
  await app.page.getByText('A sailor has').waitFor()
  return { app, book, folder }
}

const loads = (app, source: string) =>
  app.page.evaluate(
    (src) =>
      new Promise((resolve) =>
        Object.assign(new Image(), {
          onload: () => resolve(true),
          onerror: () => resolve(false),
          src,
        }),
      ),
    source,
  )

it('runs the released page sandboxed, with no Node and no inline scripts', async () => {
  const { app } = await openSmallGame('release')
  const native = await app.electron.browserWindow(app.page)
  expect(await native.evaluate((it) => it.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  })
  const kinds = await app.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))
    return ['require', 'process', 'ipcRenderer', 'ran'].map((name) => typeof globalThis[name])
  })
  expect(kinds).toEqual(['undefined', 'undefined', 'undefined', 'undefined'])
  await expect.poll(() => app.complaints).toEqual([expect.stringContaining('Content Security')])
  app.complaints.splice(0)
})

it('refuses bad payloads, paths that it did not hand out, and links to files', async () => {
  const { app, book, folder } = await openSmallGame()
  const opened = await app.interceptDesktop()
  const outcome = (name: string, ...given: unknown[]) =>
    app.page.evaluate(
      ([call, parameters]) =>
        window.host[call](...parameters).then(
          () => 'done',
          (error) => error.message,
        ),
      [name, given],
    )
  expect(await outcome('readBook', book)).toBe('done')
  expect(await outcome('readBook', folder)).toMatch(/^Refused.*not opened through Rulewright\.$/)
  expect(await outcome('createCharacter', 'Name', 7)).toMatch(/^Refused.*expected string.*$/)
  expect(await outcome('openLink', `file://${folder}`)).toMatch(/only web and mail links/)
  expect(await outcome('openLink', 'https://localhost/rules')).toBe('done')
  expect(await opened()).toEqual(['https://localhost/rules'])
})

it('serves the images of an opened book, and nothing outside it', async () => {
  const { app, book, folder } = await openSmallGame()
  symlinkSync(path.join(folder, 'private.svg'), path.join(book, 'linked.svg'))
  expect(await loads(app, bookImageUrl(book, 'art/a map #1.svg'))).toBe(true)
  expect(await loads(app, bookImageUrl(book, '../private.svg'))).toBe(false)
  expect(await loads(app, bookImageUrl(book, 'linked.svg'))).toBe(false)
  expect(await loads(app, bookImageUrl(folder, 'private.svg'))).toBe(false)
  await expect.poll(() => app.complaints).toEqual(Array(3).fill(expect.stringContaining('404')))
  app.complaints.splice(0)
})

it('reaches no server, opens no window, stays on its page and grants no permission', async () => {
  const requests: string[] = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    response.end()
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const address = `http://127.0.0.1:${server.address().port}/`
  const { app } = await openSmallGame()

  expect(await loads(app, address)).toBe(false)
  const fromPage = await app.page.evaluate(async (url) => {
    const fetched = await fetch(url, { mode: 'no-cors' }).catch(() => 'refused')
    return [fetched, window.open(url), await Notification.requestPermission()]
  }, address)
  expect(fromPage).toEqual(['refused', null, 'denied'])
  // Main has no content policy, so this shows that the session itself is cut off.
  const fromMain = await app.electron.evaluate(
    ({ net }, url) => net.fetch(url).then(String, String),
    address,
  )
  expect(fromMain).toContain('ERR_BLOCKED_BY_CLIENT')
  const native = await app.electron.browserWindow(app.page)
  const stayed = await native.evaluate(
    ({ webContents }, url) =>
      new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented))
        webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      }),
    address,
  )
  expect(stayed).toBe(true)

  await fetch(`${address}from-the-test`)
  expect(requests).toEqual(['/from-the-test'])
  await app.close()
  expect(app.complaints.splice(0).filter((line) => !line.includes(address))).toEqual([])
})
