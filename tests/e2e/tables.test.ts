import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { read } from './reader'

const CARGO = Array.from({ length: 3000 }, (_, n) => `| Crate ${n + 1} | ${n + 1} |`).join('\n')
const BOOK = {
  'a.md': `# Gear

| Item | Price |
| ---- | ----- |
| Rope | 10 gp |
| =Tar | 2 sp  |
| Épée | 9 gp  |
`,
  'b.md': `# Cargo\n\n| Crate | Weight |\n| - | - |\n${CARGO}\n`,
}

describe('the table browser', () => {
  it('sorts, filters, and gives what is shown as CSV that stays text', async () => {
    const { app, page } = await read(BOOK)
    await page.getByRole('button', { name: 'Sort or filter Gear' }).click()
    const table = page.getByRole('table', { name: 'Gear' })
    const names = () => table.locator('td:first-child').allInnerTexts()
    await table.getByRole('button', { name: 'Price' }).click()
    await expect.poll(names).toEqual(['=Tar', 'Épée', 'Rope'])

    const file = path.join(app.folder, 'gear.csv')
    await app.answerSaveDialog(file)
    await page.getByRole('button', { name: 'Save as CSV…' }).click()
    await expect.poll(() => existsSync(file)).toBe(true)
    expect(readFileSync(file, 'utf8')).toBe("\ufeffItem,Price\n'=Tar,2 sp\nÉpée,9 gp\nRope,10 gp\n")

    await page.keyboard.press('Control+f')
    await page.keyboard.type('epee')
    await expect.poll(names).toEqual(['Épée'])
    await page.getByRole('button', { name: 'Copy as CSV' }).click()
    const copied = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
    await expect.poll(copied).toBe('Item,Price\nÉpée,9 gp\n')
  })

  it('renders few of thousands of rows, reaches the last, and goes to its source', async () => {
    const { app, page, text } = await read(BOOK)
    await app.menu('show-tables')
    await page.getByRole('option', { name: /Cargo/ }).click()
    const table = page.getByRole('table', { name: 'Cargo' })
    await table.getByRole('button', { name: 'Crate 1', exact: true }).hover()
    await page.mouse.wheel(0, 1_000_000)
    const last = table.getByRole('button', { name: 'Crate 3000' })
    await last.waitFor()
    expect(await table.locator('td:first-child').count()).toBeLessThan(200)
    await last.click()
    expect(await text.locator('tr.marked').innerText()).toContain('Crate 3000')
  })
})

describe('dice', () => {
  const DICE = {
    'a.md': `# Squall

It deals 2d6+1 damage.

# Folded

| d4 | Catch | d4 | Catch |
| -- | ----- | -- | ----- |
| 1  | Cod   | 3  | Eel   |
| 2  | Ray   | 4  | Boot  |

# Across

| d6   | 1-2  | 3-4    | 5-6  |
| ---- | ---- | ------ | ---- |
| Wind | Calm | Breeze | Gale |
`,
  }
  const loadDice = (page, value) => page.evaluate((to) => void (Math.random = () => to), value)

  it('rolls dice in prose, and again by key', async () => {
    const { page, text } = await read(DICE)
    const total = page.getByRole('status', { name: 'Last roll' }).locator('.total')
    await loadDice(page, 0.99)
    await text.getByRole('button', { name: '2d6+1' }).click()
    expect(await total.innerText()).toBe('13')
    await loadDice(page, 0)
    await page.keyboard.press('Control+r')
    await expect.poll(() => total.innerText()).toBe('3')
  })

  it('marks the cells that were rolled, in the text and in the browser', async () => {
    const { page, text } = await read(DICE)
    const rolled = (within) => within.locator('.rolled').allInnerTexts()
    await loadDice(page, 0.6)
    await text.getByRole('button', { name: 'Roll d4' }).click()
    await expect.poll(() => rolled(text)).toEqual(['3', 'Eel'])
    await text.getByRole('button', { name: 'Roll d6' }).click()
    await expect.poll(() => rolled(text)).toEqual(['3-4', 'Breeze'])

    await page.keyboard.press('Alt+4')
    await loadDice(page, 0.3)
    await page.getByRole('button', { name: 'Roll d4' }).click()
    const table = page.getByRole('table', { name: 'Folded' })
    await expect.poll(() => rolled(table)).toEqual(['2', 'Ray'])
  })
})
