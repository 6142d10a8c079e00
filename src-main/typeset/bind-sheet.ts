import {
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  PDFNumber,
  PDFObjectCopier,
  PDFPage,
  PDFPageLeaf,
  ParseSpeeds,
} from '@cantoo/pdf-lib'
import type { PDFObject, PDFRef } from '@cantoo/pdf-lib'
import type { TypesetBook } from '@core/publish/book/model'
import type { MadePdf } from '@core/publish/sheet/model'

const key = (name: string): PDFName => PDFName.of(name)
const LOAD_OPTIONS = { parseSpeed: ParseSpeeds.Fastest, updateMetadata: false }

/**
 * Puts the sheet's pages in place of the book's last one, scaled to its paper. The book's links,
 * bookmarks and tags are left as they are, and the sheet's tags are added to them.
 */
export async function bindSheet(typeset: TypesetBook, made: MadePdf): Promise<TypesetBook> {
  const book = await PDFDocument.load(typeset.pdf, LOAD_OPTIONS)
  const sheet = await PDFDocument.load(made.pdf, LOAD_OPTIONS)
  const copier = PDFObjectCopier.for(sheet.context, book.context)
  const placeholder = book.getPage(book.getPageCount() - 1)
  const { width, height } = placeholder.getSize()
  const pages = sheet.getPages().map(({ ref }) => {
    const copy = copier.copy(ref)
    const page = PDFPage.of(book.context.lookup(copy) as PDFPageLeaf, copy, book)
    const factor = Math.min(width / page.getWidth(), height / page.getHeight())
    page.scaleContent(factor, factor)
    page.setSize(width, height)
    return page
  })
  book.removePage(book.getPageCount() - 1)
  for (const page of pages) book.addPage(page)
  if (pages[0]) redirect(book, placeholder.ref, pages[0].ref)
  addTags(book, copier.copy(tagsOf(sheet)), pages)
  const pdf = await book.save({ useObjectStreams: false, objectsPerTick: Infinity })
  const warnings = [...new Set([...typeset.warnings, ...made.warnings])]
  return { ...typeset, pdf, pages: book.getPageCount(), warnings }
}

/** Makes the links and bookmarks that led to one page lead to another. */
function redirect({ context }: PDFDocument, from: PDFRef, to: PDFRef): void {
  function visit(object: PDFObject): void {
    if (object instanceof PDFDict) object.values().forEach(visit)
    else if (object instanceof PDFArray && object.get(0) === from) object.set(0, to)
  }
  for (const [, object] of context.enumerateIndirectObjects()) visit(object)
}

function tagsOf({ catalog }: PDFDocument): PDFDict {
  return catalog.lookup(key('StructTreeRoot'), PDFDict)
}

/** Each page finds its tags by a number, so the sheet's are renumbered to follow the book's. */
function addTags(book: PDFDocument, added: PDFDict, pages: PDFPage[]): void {
  const tags = tagsOf(book)
  const numbers = (root: PDFDict): PDFArray =>
    root.lookup(key('ParentTree'), PDFDict).lookup(key('Nums'), PDFArray)
  const offset = tags.lookup(key('ParentTreeNextKey'), PDFNumber).asNumber()
  const moved = (number: PDFNumber): PDFNumber => PDFNumber.of(number.asNumber() + offset)
  for (const entry of numbers(added).asArray()) {
    numbers(tags).push(entry instanceof PDFNumber ? moved(entry) : entry)
  }
  tags.set(key('ParentTreeNextKey'), moved(added.lookup(key('ParentTreeNextKey'), PDFNumber)))
  for (const { node } of pages) {
    const number = node.lookupMaybe(key('StructParents'), PDFNumber)
    if (number) node.set(key('StructParents'), moved(number))
  }
  added.lookup(key('K'), PDFDict).set(key('P'), book.catalog.get(key('StructTreeRoot')) as PDFRef)
  tags.lookup(key('K'), PDFArray).push(added.get(key('K')) as PDFRef)
}
