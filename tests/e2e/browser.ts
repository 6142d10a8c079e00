import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import path from 'node:path'
import { _electron } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { electronCommand } from '@main/runtime/electron-command'
import { temporaryFolder } from '../temporary-folder'

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' }

/** A browser window for the running test, which fails on any console error. */
export async function openBrowser() {
  const entry = path.join(import.meta.dirname, 'browser-main.js')
  const { executable, parameters, env } = await electronCommand(entry, { headless: true })
  const browser = await _electron.launch({
    executablePath: executable,
    args: parameters,
    chromiumSandbox: true,
    env: { ...env, RULEWRIGHT_USER_DATA: temporaryFolder() },
    timeout: 90_000,
  })
  const errors: string[] = []
  onTestFinished(async () => {
    await browser.close()
    expect(errors).toEqual([])
  })
  const page = await browser.firstWindow()
  const requests: string[] = []
  page.on('request', (request) => requests.push(request.url()))
  page.on('pageerror', (error) => errors.push(String(error.stack)))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.setViewportSize({ width: 1280, height: 800 })
  return { page, requests, errors }
}

/** Serves a folder on this computer until the test ends, and gives its address. */
export async function serve(folder: string) {
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(path.join(folder, url)).catch(() => undefined)
    const type = TYPES[path.extname(url)] ?? 'application/octet-stream'
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}
