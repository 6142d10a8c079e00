import { deflateSync } from 'node:zlib'
import { PDFDocument } from '@cantoo/pdf-lib'
import { expect, it } from 'vitest'
import { readSheets } from '@main/sheet/read-sheet'
import { MEGABYTE } from '@core/book/limits'

const MEGABYTE = 2 ** 20
const packed = (megabytes) => deflateSync(Buffer.alloc(megabytes * MEGABYTE, ' '))
const runs = (megabytes) => Buffer.alloc((megabytes * MEGABYTE) / 64, Buffer.from([129, 32]))

/** Each code stands for one space more than the last, up to 250, and then the table is cleared. */
function lzw(megabytes) {
  const growing = Array.from({ length: 249 }, (_, index) => 258 + index)
  const round = [32, ...growing, 256].map((code) => code.toString(2).padStart(9, '0')).join('')
  const bytes = round.repeat(8).match(/.{8}/g)
  const block = Buffer.from(bytes.map((bits) => parseInt(bits, 2)))
  return Buffer.concat(Array(Math.ceil((megabytes * MEGABYTE) / (8 * 31_375))).fill(block))
}

/** A sheet whose character is followed by `times` attachments, which are all the one stream. */
async function sheetWith(stream, entries, times = 1) {
  const document = await PDFDocument.create()
  const { context, catalog } = document
  const attachment = (name, F) => [context.obj(name), context.obj({ EF: { F } })]
  const streamOf = (...parts) => context.register(context.stream(...parts))
  const other = streamOf(stream, { Params: {}, ...entries })
  const Names = [
    attachment('ash.character', streamOf('name: Ash', { Params: {} })),
    ...Array(times).fill(attachment('other', other)),
  ].flat()
  catalog.set(context.obj('Names'), context.obj({ EmbeddedFiles: { Names } }))
  return document.save({ useObjectStreams: false })
}

const PACKINGS = {
  deflated: (size) => sheetWith(packed(size), { Filter: 'FlateDecode' }),
  'deflated twice': (size) =>
    sheetWith(deflateSync(packed(size)), { Filter: ['FlateDecode', 'FlateDecode'] }),
  'deflated, without its checksum': (size) =>
    sheetWith(packed(size).subarray(0, -4), { Filter: 'FlateDecode' }),
  'deflated and written in hex': (size) =>
    sheetWith(packed(size).toString('hex'), { Filter: ['ASCIIHexDecode', 'FlateDecode'] }),
  'in runs': (size) => sheetWith(runs(size), { Filter: 'RunLengthDecode' }),
  'in LZW': (size) => sheetWith(lzw(size), { Filter: 'LZWDecode' }),
  'attached many times': (size) => sheetWith(packed(1), { Filter: 'FlateDecode' }, size),
  async 'among the objects'(size) {
    // Under another name until it is saved, or pdf-lib would leave it out.
    const entries = { Filter: 'FlateDecode', Type: 'Packed', N: 0, First: 0 }
    const sheet = Buffer.from(await sheetWith(packed(size), entries, 0))
    sheet.write('/ObjStm', sheet.indexOf('/Packed'))
    return sheet
  },
}

it.each(Object.keys(PACKINGS))('counts what a sheet unpacks to when it is %s', async (packing) => {
  const read = async (megabytes) => readSheets(await PACKINGS[packing](megabytes), 'ash.pdf')
  await expect(read(21)).rejects.toThrow('ash.pdf unpacks to more than 20 MB')
  expect((await read(19))[0].text).toBe('name: Ash')
})
