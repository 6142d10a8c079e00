import path from 'node:path'
import { expect, it } from 'vitest'
import { wordFile } from '../import/small-texts'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { rulewright } from './command'

// Each is small and under every counted limit, and keeps its library busy for many minutes.

it('gives up on a sheet whose list of objects has no end', async () => {
  const list = '<</Type /XRef /Size 1 /W [1 9000000000000 1] /Length 0>>\nstream\n\nendstream'
  const folder = temporaryFolder({ 'ash.pdf': `%PDF-1.7\n1 0 obj\n${list}\nendobj\n` })
  const { code, stderr } = await rulewright(folder, 'character', 'ash.pdf')
  expect([code, stderr]).toEqual([2, expect.stringContaining('ash.pdf takes more than 20 seconds')])
})

it('gives up on a Word file of countless unknown tags, and then reads another', async () => {
  const tags = Array.from({ length: 300_000 }, (_, index) => `<w:t${index}/>`)
  const folder = temporaryFolder({ 'a.docx': wordFile(tags.join('')), 'b.txt': 'Tides turn.' })
  const app = await launchApp({ book: temporaryFolder({ 'a.md': '# Tides' }) })
  async function read(name) {
    await app.answerOpenDialog(path.join(folder, name))
    return app.page.evaluate(async () => host.readDocument(await host.pickDocument()))
  }
  await expect(read('a.docx')).rejects.toThrow(/a\.docx cannot be imported. It takes more than/)
  expect((await read('b.txt')).blocks).toHaveLength(1)
})
