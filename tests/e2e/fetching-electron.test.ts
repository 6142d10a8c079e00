// The command's first run, against a mirror and a proxy on this computer.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import path from 'node:path'
import { version } from 'electron/package.json'
import { zipSync } from 'fflate'
import { expect, it, onTestFinished } from 'vitest'
import { EXECUTABLE } from '@main/runtime/runtime-sources'
import { root } from '../../scripts/set-up.js'
import { temporaryFolder } from '../temporary-folder'
import { runIn } from './command'

const ARCHIVE = zipSync({ [EXECUTABLE]: Buffer.from('A stand-in') })
const NAME = `electron-v${version}-${process.platform}-${process.arch}.zip`
const CHECKSUMS = `${createHash('sha256').update(ARCHIVE).digest('hex')} *${NAME}\n`

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${server.address().port}/`
}

const startMirror = () =>
  listen(createServer(({ url }, answer) => answer.end(url.endsWith(NAME) ? ARCHIVE : CHECKSUMS)))

/** Every tunnel leads to `mirror`, whatever was asked for. */
function startProxy(mirror) {
  const proxy = createServer().on('connect', (_, client) => {
    const far = connect(Number(new URL(mirror).port), '127.0.0.1')
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    for (const end of [client, far]) end.on('error', () => end.destroy())
    client.pipe(far).pipe(client)
  })
  return listen(proxy)
}

/** Stands for an address that a firewall blocks. */
const startDeadEnd = () =>
  listen(createServer().on('connection', (socket) => socket.resetAndDestroy()))

async function firstRun(variables) {
  const cache = temporaryFolder()
  const inherited = Object.keys(process.env).filter((name) => /proxy|electron/i.test(name))
  const words = [path.join(root, 'bin/rulewright.js'), 'sheet', 'oni', '--blank', '-o', 'a.pdf']
  const { stderr } = await runIn(cache, process.execPath, words, {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    // With no micromamba, nothing but the mirror is tried.
    PATH: cache,
    XDG_CACHE_HOME: cache,
    electron_use_remote_checksums: '1',
    ...variables,
  })
  const [, executable] = /Using Electron from the official release: (.*)/.exec(stderr) ?? []
  return { stderr, executable, kept: readdirSync(path.join(cache, 'rulewright')) }
}

it('unpacks Electron in the user’s cache, and writes nothing in the installation', async () => {
  const installerWrites = path.join(root, 'node_modules/electron/dist')
  const wasThere = existsSync(installerWrites)
  const { executable } = await firstRun({ ELECTRON_MIRROR: await startMirror() })
  expect(readFileSync(executable, 'utf8')).toBe('A stand-in')
  expect(existsSync(installerWrites)).toBe(wasThere)
})

it.each(['HTTP_PROXY', 'http_proxy', 'npm_config_proxy', 'npm_config_https_proxy'])(
  'goes through the proxy in %s',
  async (variable) => {
    const proxy = await startProxy(await startMirror())
    const { executable } = await firstRun({
      ELECTRON_MIRROR: await startDeadEnd(),
      [variable]: proxy,
    })
    expect(readFileSync(executable, 'utf8')).toBe('A stand-in')
  },
)

it('names the cause and the remedy when it fails, and keeps nothing', async () => {
  const [mirror, deadEnd] = [await startMirror(), await startDeadEnd()]
  const empty = await listen(createServer((_, answer) => answer.writeHead(404).end()))
  const refusing = await listen(
    createServer().on('connect', (_, client) => client.end('HTTP/1.1 407 Who are you\r\n\r\n')),
  )
  for (const [variables, message] of [
    [{ ELECTRON_MIRROR: deadEnd }, /Connect to the internet.* set HTTPS_PROXY/],
    [{ ELECTRON_MIRROR: mirror, HTTP_PROXY: refusing }, /407.* It went by a proxy/],
    [{ ELECTRON_MIRROR: empty }, /404.* check ELECTRON_MIRROR/],
    [{ ELECTRON_MIRROR: mirror, electron_use_remote_checksums: '' }, /not the official file/],
  ]) {
    const { stderr, kept } = await firstRun(variables)
    expect(stderr).toMatch(message)
    expect(kept).toEqual([])
  }
})
