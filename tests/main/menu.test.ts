import path from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { Recents } from '@main/files/recents'
import { menuTemplate } from '@main/window/menu'
import { recentItems } from '@main/window/recent-items'
import { temporaryFolder } from '../temporary-folder'

/** The keys that Electron gives to its own items. */
const ROLE_KEYS = {
  cut: ['CmdOrCtrl+X'],
  copy: ['CmdOrCtrl+C'],
  paste: ['CmdOrCtrl+V'],
  selectAll: ['CmdOrCtrl+A'],
  close: ['CmdOrCtrl+W'],
  quit: ['CmdOrCtrl+Q'],
  zoomOut: ['CmdOrCtrl+-'],
  resetZoom: ['CmdOrCtrl+0'],
  togglefullscreen: ['F11'],
  appMenu: ['CmdOrCtrl+H', 'CmdOrCtrl+Q'],
  windowMenu: ['CmdOrCtrl+M'],
}

const repeated = (values) => values.filter((value, at) => values.indexOf(value) !== at)

afterEach(() => vi.restoreAllMocks())

describe.each(['linux', 'win32', 'darwin'])('the menu on %s', (platform) => {
  function menus(send = vi.fn()) {
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
    return menuTemplate(send, [])
  }

  it('gives every command a shortcut, and sends it when it is chosen', () => {
    const send = vi.fn()
    const commands = menus(send)
      .flatMap(({ submenu }) => submenu ?? [])
      .filter(({ id }) => id)
    for (const item of commands) item.click()
    expect(send.mock.calls.flat()).toEqual(commands.map(({ id }) => id))
    expect(send.mock.calls.flat()).toEqual(expect.arrayContaining(['save', 'undo', 'print']))
    expect(commands.filter(({ accelerator }) => !accelerator)).toEqual([])
  })

  it('repeats no shortcut, counting those of the built-in items', () => {
    const items = menus().flatMap((menu) => menu.submenu ?? menu)
    const keys = items.flatMap(({ accelerator, role }) => accelerator ?? ROLE_KEYS[role] ?? [])
    expect(repeated(keys.map((key) => key.toLowerCase().split('+').sort().join()))).toEqual([])
  })

  it('can paste plain text, by the key that the manual gives', () => {
    const { submenu } = menus().find(({ label }) => label === '&Edit')
    const item = submenu.find(({ role }) => role === 'pasteAndMatchStyle')
    expect(item.accelerator).toBe('CmdOrCtrl+Shift+V')
  })

  it('takes no key that types a character or moves the cursor', () => {
    const keys = menus().flatMap(({ submenu = [] }) =>
      submenu.flatMap((item) => item.accelerator ?? []),
    )
    const clashing = platform === 'darwin' ? /^(?:Shift\+)?Alt\+/ : /Ctrl\+(?:Shift\+)?Alt\+/
    expect(keys.filter((key) => clashing.test(key))).toEqual([])
    expect(keys).toContain(platform === 'darwin' ? 'Ctrl+3' : 'Alt+3')
  })

  it('repeats no underlined letter within a menu', () => {
    for (const items of [menus(), ...menus().map(({ submenu = [] }) => submenu)]) {
      const letters = items.flatMap(({ label }) => label?.toLowerCase().match(/&./) ?? [])
      expect(repeated(letters)).toEqual([])
    }
  })
})

it('offers recent books, characters and parties, without those that are gone', () => {
  const folder = temporaryFolder({
    'Salt & Tar.md': '',
    'Ysolde.character': '',
    'Crew/party.json': '',
  })
  const recents = new Recents(path.join(folder, 'recents.json'))
  recents.add('parties', path.join(folder, 'Crew'))
  recents.add('characters', path.join(folder, 'Ysolde.character'))
  recents.add('books', path.join(folder, 'Salt & Tar.md'))
  recents.add('books', path.join(folder, 'gone.md'))
  const open = vi.fn()
  const items = recentItems(recents, open)
  expect(items.map(({ label }) => label?.split(' (')[0])).toEqual([
    'Salt && Tar.md',
    undefined,
    'Ysolde.character',
    undefined,
    'Crew',
  ])
  items[4].click()
  expect(open).toHaveBeenCalledWith({ kind: 'party', path: path.join(folder, 'Crew') })
  items[2].click()
  expect(open).toHaveBeenCalledWith({
    kind: 'character',
    path: path.join(folder, 'Ysolde.character'),
  })
})

it('keeps the recent books of a profile that lists no parties', () => {
  const folder = temporaryFolder({ 'recents.json': '{"books": ["tides.md"], "characters": []}' })
  const recents = new Recents(path.join(folder, 'recents.json'))
  expect([recents.list('books'), recents.list('parties')]).toEqual([['tides.md'], []])
})
