import { readFileSync, writeFileSync } from 'node:fs'
import { PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib'

/** Gives the PDF as another program would save it after these changes. */
export async function edited(pdf: Uint8Array, ...changes: ((document: PDFDocument) => unknown)[]) {
  const document = await PDFDocument.load(pdf, { updateMetadata: false })
  for (const change of changes) await change(document)
  return document.save({ updateFieldAppearances: false, objectsPerTick: Infinity })
}

export async function editFile(file: string, ...changes: ((document: PDFDocument) => unknown)[]) {
  writeFileSync(file, await edited(readFileSync(file), ...changes))
}

/** Takes fields by name. `true` ticks a box. */
export const typing = (values: Record<string, string | true>) => (document: PDFDocument) => {
  const form = document.getForm()
  for (const [name, value] of Object.entries(values)) {
    if (value === true) form.getCheckBox(name).check()
    else form.getTextField(name).setText(value)
  }
}

export const marking =
  (page: number, Subtype: string, words?: string) => (document: PDFDocument) => {
    const Contents = words === undefined ? undefined : PDFHexString.fromText(words)
    const mark = document.context.obj({ Type: 'Annot', Subtype, Rect: [9, 9, 90, 30], Contents })
    document.getPage(page - 1).node.addAnnot(document.context.register(mark))
  }

export function droppingAttachments({ catalog }: PDFDocument) {
  for (const key of ['Names', 'AF']) catalog.delete(PDFName.of(key))
}

/** Leaves a sheet as release 0.1 made it. */
export function droppingHiddenFields(document: PDFDocument) {
  const form = document.getForm()
  for (const field of form.getFields()) {
    if (field.getName().includes('Character file')) field.acroField.dict.delete(PDFName.of('V'))
  }
}

/** A new PDF of these pages, with no title, attachments or list of fields. */
export async function pagesOf(pdf: Uint8Array, ...numbers: number[]) {
  const copy = await PDFDocument.create()
  const indices = numbers.map((number) => number - 1)
  for (const page of await copy.copyPages(await PDFDocument.load(pdf), indices)) copy.addPage(page)
  return copy.save({ updateFieldAppearances: false })
}
