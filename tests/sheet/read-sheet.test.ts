import { readFileSync } from 'node:fs'
import path from 'node:path'
import { PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { describe, expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { parseCharacter } from '@core/character/file-format'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { findTyping, readSheets } from '@main/sheet/read-sheet'
import { FROZEN } from '../release/frozen-files'
import { droppingAttachments, edited, marking, pagesOf, typing } from './edit-pdf'

/** Its Goal has been typed over. */
const MASALIUS = readFileSync(path.join(FROZEN, 'Masalius.pdf'))
const [ONEIROS, ONI] = ['oneiros', 'oni'].map((name) => path.resolve('rules-data', name))
const typedIn = async (pdf) =>
  (await readSheets(pdf, 'her.pdf'))[0].typed.map(({ label, typed }) => `${label}: ${typed}`)
const locking = (userPassword) => (document) =>
  document.encrypt({ ownerPassword: 'owner', userPassword })

describe('reading a sheet back', () => {
  it('opens one that has only an owner’s password, and was typed in afterwards', async () => {
    const data = await edited(MASALIUS, locking(''))
    expect((await PDFDocument.load(data, { ignoreEncryption: true })).isEncrypted).toBe(true)
    const reader = await getDocument({ data, verbosity: 0 }).promise
    const [{ id }] = (await reader.getFieldObjects()).Goal
    // Each of these has the byte that escapes the next in a PDF's strings.
    reader.annotationStorage.setValue(id, { value: 'Ŝ ќ 作 a\\n' })
    const saved = await reader.saveDocument()
    await reader.destroy()
    expect(await readSheets(saved, 'her.pdf')).toMatchObject([
      { text: (await readSheets(MASALIUS, 'her.pdf'))[0].text, typed: [{ typed: 'Ŝ ќ 作 a\\n' }] },
    ])
  })

  it('says when one needs a password', async () => {
    const pdf = await edited(MASALIUS, locking('secret'))
    await expect(readSheets(pdf, 'her.pdf')).rejects.toThrow(
      'her.pdf cannot be read: it needs a password',
    )
    await expect(findTyping(pdf)).rejects.toThrow('Locked')
  })

  it('lists comments of any kind, and tells of handwriting once', async () => {
    const marks = [marking(1, 'Highlight', 'Too high?'), marking(2, 'Ink'), marking(2, 'Ink')]
    expect(await typedIn(await edited(MASALIUS, ...marks))).toEqual([
      'Goal: To be remembered',
      'Comment: Too high?',
      'Mark on page 2: It has no typed words, so look at it in the PDF.',
    ])
  })

  it('reads a value in UTF-8, in a stream, or in a field of another program', async () => {
    const pdf = await edited(MASALIUS, (document) => {
      const form = document.getForm()
      const set = (name, value) => form.getField(name).acroField.dict.set(PDFName.of('V'), value)
      set('Name', PDFHexString.of(Buffer.from('\ufeffŻółć').toString('hex')))
      set('Goal', document.context.register(document.context.flateStream('To rest')))
      form.createTextField('Debts').addToPage(document.getPage(1))
      form.getTextField('Debts').setText('5 gold')
    })
    expect(await typedIn(pdf)).toEqual(['Name: Żółć', 'Goal: To rest', 'Debts: 5 gold'])
  })
})

describe('a sheet of release 0.1 that has lost its attachment', () => {
  it.each([
    ['alone', () => edited(MASALIUS, droppingAttachments)],
    ['with its title and its list of fields', () => pagesOf(MASALIUS, 1, 2)],
  ])('%s, gives its typing and her printed values', async (_, damage) => {
    const [whole] = await readSheets(MASALIUS, 'her.pdf')
    const [sheet] = await readSheets(await damage(), 'her.pdf', [ONEIROS, ONI])
    expect(sheet.typed).toEqual(whole.typed)
    expect(sheet.warning).toMatch(/^her.pdf has lost its character file.*for Oni of Oniboshi/)

    const rules = compileRules(compileBook(await readBook(ONI)))
    const [was, is] = [whole, sheet].map(({ text }) => parseCharacter(text, 'her'))
    expect([is.name, is.answers, is.lists]).toMatchObject([was.name, was.answers, was.lists])
    // No field holds an award, or says which points paid for a dot.
    const values = (her) => ({
      ...deriveSheet(rules, her).values,
      Experience: 0,
      'Own-Approach pips': 0,
    })
    expect(values(is)).toEqual(values(was))
    expect(is.notes).toMatch(/Guessed to fit the sheet: .*Physical, Priority/)
  })

  it('tells what was typed when its book is not here', async () => {
    const pdf = await edited(MASALIUS, droppingAttachments, typing({ Name: 'Mas' }))
    await expect(readSheets(pdf, 'her.pdf', [ONEIROS])).rejects.toThrow(
      /fit no book here.*Name: Mas; Goal: To be remembered$/,
    )
  })
})
