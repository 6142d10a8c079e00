import { deflateSync } from 'node:zlib'
import { PDFDocument } from '@cantoo/pdf-lib'
import { expect, it } from 'vitest'
import { readSheet } from '@main/print/read-sheet'

async function sheetWith(stream, Filter) {
  const document = await PDFDocument.create()
  await document.attach(new TextEncoder().encode('name: Ash'), 'ash.character')
  document.context.register(document.context.stream(stream, { Filter }))
  return document.save()
}

it('refuses a sheet that unpacks past the limit, however often it is packed', async () => {
  const packed = deflateSync(Buffer.alloc(101 * 2 ** 20))
  for (const sheet of [
    await sheetWith(packed, 'FlateDecode'),
    await sheetWith(deflateSync(packed), ['FlateDecode', 'FlateDecode']),
  ]) {
    await expect(readSheet(sheet, 'ash.pdf')).rejects.toThrow('ash.pdf unpacks to more than 100 MB')
  }
})

it('reads a sheet that stays under it', async () => {
  const sheet = await sheetWith(deflateSync(Buffer.alloc(2 ** 20)), 'FlateDecode')
  expect((await readSheet(sheet, 'ash.pdf')).text).toBe('name: Ash')
})
