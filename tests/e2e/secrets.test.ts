import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { readSharedFile } from '@main/sharing/shared-file'
import { temporaryFolder } from '../temporary-folder'
import { rulewright } from './command'
import { readExtras, readPdf } from './pdf'
import { read } from './reader'
import { Writer } from './writer'

const BOOK = {
  'book.md': '---\nid: town\ntitle: Town\n---\n',
  'a.md': [
    '# Patron\n\nTable: Patron\n\n0. Nobody\n1. A kind duke\n   > [!gm]\n   > He is the lich.\n',
    '```rules\nbudget Points = 1\nrate Patron up to 2\n  pay with Points\n```\n',
    '> [!gm]\n> ```rules\n> track Lichdom starting at 0 up to 5\n> ```\n',
  ].join('\n'),
  'b.md': '---\ndraft: true\n---\n# The lich’s lair\n',
  'ann.character':
    'rulewright: 1\nname: Ann\nbook: { id: town }\ndots: { Patron: { Points: 1 } }\ntracks: { Lichdom: 2 }\nend: true\n',
}

it('shows and searches only the players’ edition while viewed as a player', async () => {
  const { app, page, text, contents, book } = await read(BOOK)
  await text.getByText('He is the lich.').waitFor()
  await page.getByRole('button', { name: 'View as a player' }).click()
  await page.getByText('3 passages are kept back').waitFor()
  expect(`${await text.innerText()} ${await contents.innerText()}`).toMatch(/^(?!.*lich).*duke/is)
  await page.getByRole('button', { name: /^Search/ }).click()
  await page.keyboard.type('duke')
  await page.getByRole('option', { name: /duke/ }).first().waitFor()
  expect(await page.getByRole('listbox').innerText()).not.toMatch(/lich/i)
  await page.keyboard.press('Escape')

  const writer = new Writer(app, book)
  await writer.show()
  await writer.chapter('a.md').click()
  await writer.append('\nOpen words. %% never closed')
  await page.getByRole('alert').getByText('a.md, line 21: This %% is never closed').waitFor()
  await page.keyboard.type(' %% More.')
  await writer.preview.getByText('Open words. More.').waitFor()
  expect(await writer.preview.innerText()).not.toMatch(/lich/i)
  await writer.button('Show the whole book').click()
  await writer.preview.getByText('He is the lich.').waitFor()
})

it('shares the players’ edition, unless it is for a co-writer', async () => {
  const { app, page } = await read(BOOK)
  const sharedWith = async (audience, note) => {
    const file = path.join(app.folder, `${audience}.rulewright`)
    await app.answerSaveDialog(file)
    await app.menu('share-book')
    await page.getByRole('radio', { name: audience }).check()
    await page.getByText(note).waitFor()
    await page.getByRole('button', { name: 'Save the file' }).click()
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    return [...(await readSharedFile(file)).book.values()].join()
  }
  expect(await sharedWith('For players', '3 passages are kept back')).not.toMatch(/lich/i)
  expect(await sharedWith('For a co-writer', 'Everything goes')).toMatch(/He is the lich/)
})

it('prints a sheet with no secret on its pages or in its attachment', async () => {
  const folder = temporaryFolder(BOOK)
  const printed = async (...words) => {
    const file = path.join(folder, `${words.length}.pdf`)
    const { stdout } = await rulewright(folder, 'sheet', 'ann.character', ...words, '-o', file)
    const [{ pages }, { attachments }] = [await readPdf(file), await readExtras(file)]
    return stdout + pages.map(({ text }) => text).join() + attachments[0].text
  }
  expect(await printed('--with-rules')).toMatch(/^(?!.*lich).*3 passages.*A kind duke/is)
  expect(await printed('--with-rules', '--with-gm')).toMatch(/Lichdom: 2/)
})

it('writes nothing when a secret is never closed, and check says where', async () => {
  const folder = temporaryFolder({ 'a.md': '# A\n\n%% lich', 'out/a.pdf': 'as it was' })
  for (const [command, output] of [
    ['pdf', 'out/a.pdf'],
    ['site', 'out/site'],
    ['share', 'out/a.rulewright'],
  ]) {
    const { code, stderr } = await rulewright(folder, command, 'a.md', '-o', output)
    expect([code, stderr]).toEqual([2, expect.stringContaining('a.md:3: This %% is never closed')])
  }
  expect(readFileSync(path.join(folder, 'out/a.pdf'), 'utf8')).toBe('as it was')
  expect((await rulewright(folder, 'check', 'a.md')).stdout).toContain('a.md:3:1 warning unclosed')
})
