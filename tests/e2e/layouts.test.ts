import { expect, it } from 'vitest'
import { launchWriter } from './writer'

const MODIFIERS = { Alt: 1, Ctrl: 2, Meta: 4, Shift: 8 }
const SYSTEMS = {
  windows: { platform: 'Win32', userAgent: 'Mozilla/5.0 (Windows NT 10.0) Chrome/146.0' },
  mac: { platform: 'MacIntel', userAgent: 'Mozilla/5.0 (Macintosh) Chrome/146.0' },
}
/** What Shift gives with the keys for 2, 7, 8 and 9. */
const SHIFTED = { British: '"&*(', German: '"/()', Spanish: '"/()', French: '2789' }

/** The page takes itself to be on that system. `press` sends a key as its keyboard would. */
async function launchOn(system, text) {
  const writer = await launchWriter({ 'a.md': text })
  const session = await writer.page.context().newCDPSession(writer.page)
  await session.send('Emulation.setUserAgentOverride', SYSTEMS[system])
  await writer.page.reload()
  await writer.show()
  await writer.editor.focus()
  async function press(held, code, key, { types = false } = {}) {
    const event = {
      modifiers: held.split('+').reduce((sum, name) => sum + MODIFIERS[name], 0),
      windowsVirtualKeyCode: code === 'Minus' ? 219 : code.charCodeAt(code.length - 1),
      code,
      key,
    }
    await session.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      ...event,
      text: types ? key : '',
    })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event })
  }
  return { writer, press }
}

it('formats by the same keys on every layout, and leaves AltGr its characters', async () => {
  const { writer, press } = await launchOn('windows', 'Ebb')
  for (const characters of Object.values(SHIFTED)) {
    for (const [index, text] of ['## Ebb', '1. Ebb', '- Ebb', '> [!note]\n> Ebb\n'].entries()) {
      await press('Ctrl+Shift', `Digit${'2789'[index]}`, characters[index])
      await writer.shows().toBe(text)
      await press('Ctrl', 'KeyY', 'z')
      await writer.shows().toBe('Ebb')
    }
  }
  // Only Windows itself types these, so the test sees that the page lets them through.
  const taken = await writer.page.evaluateHandle(() => {
    const keys = []
    addEventListener('keydown', (event) => event.defaultPrevented && keys.push(event.key))
    return keys
  })
  const thirds = { Digit1: '|', Digit2: '²', Digit3: '#', Digit4: '€', Digit0: '}', Minus: '\\' }
  for (const [code, key] of Object.entries(thirds)) await press('Ctrl+Alt', code, key)
  await press('Ctrl+Alt', 'Digit1', '1')
  await press('Ctrl', 'KeyE', 'e')
  await writer.shows().toBe('# `Ebb`')
  expect(await taken.jsonValue()).toEqual(['1', 'e'])
})

it('leaves Option to the text boxes of a Mac', async () => {
  const { writer, press } = await launchOn('mac', '# Ebb\n\nOut\n\n# Flow\n\nIn')
  const { page } = writer
  await writer.press('ArrowDown', 'ArrowDown')
  await press('Alt', 'Digit3', '#', { types: true })
  await writer.press('Alt+ArrowUp')
  await writer.shows().toBe('# Ebb\n\n#Out\n\n# Flow\n\nIn')

  const shown = () =>
    expect.poll(() =>
      page
        .getByRole('group', { name: 'Views of the book' })
        .locator('[aria-pressed=true]')
        .innerText(),
    )
  await press('Ctrl', 'Digit2', '2')
  await shown().toBe('Index')
  const filter = page.locator('.read-view:not([inert]) .filter-box')
  await filter.focus()
  await press('Alt', 'Digit3', '#', { types: true })
  await writer.press('Alt+ArrowLeft')
  expect(await filter.inputValue()).toBe('#')
  await shown().toBe('Index')
  await filter.blur()
  await press('Alt', 'Digit1', '¡', { types: true })
  await shown().toBe('Text')
  await writer.press('Alt+ArrowLeft')
  await shown().toBe('Index')
})
