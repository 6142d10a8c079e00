import { it } from 'vitest'
import { rulesBlock } from '../game'
import { launchWriter } from './writer'

const F = '```'

it('keeps tables, ladders, fences and tags exactly as they are typed', async () => {
  const writer = await launchWriter({ 'a.md': '' })
  const text = [
    '| Item | Cost |\n| --- | --- |\n| Rope | 2 |\n| Lamp | 5 |',
    'Item | Cost\n--- | ---\nOil | 1',
    '0. Nothing\n1. A hut\n2. A tower',
    `> [!note]\n> ${F}rules\n> example "A"\n>   expect legal\n> ${F}`,
    '<div class="wide">\n<b>Tides</b>\n</div>',
    '- [ ] Row\n- [x] Bail',
    '## Next',
  ].join('\n\n')
  await writer.append(text)
  await writer.onDisk('a.md').toBe(text)
})

it('completes by Tab, and by Enter only once she is choosing', async () => {
  const writer = await launchWriter({ 'a.md': `${rulesBlock('let Gritty = 1')}\n\n${F}rules\n` })
  const offer = async (keys) => {
    await writer.page.keyboard.type(keys)
    await writer.page.getByRole('option', { name: /Gritty/, selected: true }).waitFor()
    // The list takes no key in its first moments.
    await writer.page.waitForTimeout(300)
  }
  await writer.append('')
  await offer('show Grit')
  await writer.press('Enter')
  await offer('let A = Gr')
  await writer.press('Tab', 'Enter')
  await offer('let B = Gri')
  await writer.press('ArrowDown', 'ArrowUp', 'Enter', 'Enter')
  await writer.onDisk('a.md').toMatch(/rules\nshow Grit\nlet A = Gritty\nlet B = Gritty\n$/)
})

it('closes a block with backticks that come from a dead key', async () => {
  const writer = await launchWriter({ 'a.md': '' })
  const session = await writer.page.context().newCDPSession(writer.page)
  await writer.append(`${F}rules\nfor each of A\nrate this\npay with B\n`)
  for (const text of F) {
    await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
    await session.send('Input.insertText', { text })
  }
  const block = `${F}rules\nfor each of A\n  rate this\n    pay with B\n${F}`
  await writer.shows().toBe(block)
  await writer.page.keyboard.type('\n## Next')
  await writer.onDisk('a.md').toBe(`${block}\n## Next`)
})
