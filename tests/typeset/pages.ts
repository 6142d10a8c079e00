import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { editionToExport } from '@core/players-edition/players-edition'
import { PAGE_SHAPES } from '@core/publish/book/paper'
import { readBook } from '@main/files/read-book'
import { typeset } from '@main/typeset/typesetter'
import { readPdf } from '../e2e/pdf'
import { temporaryFolder } from '../temporary-folder'

/** Typesets a book, given as its location or as its files, and reads the PDF back. */
export async function typesetBook(book, options = {}) {
  const location = typeof book === 'string' ? book : temporaryFolder(book)
  const { source, rules } = editionToExport(await readBook(location), options)
  const job = { location, source, rules, paper: 'a4', ...options }
  const { pdf, warnings } = await typeset(job)
  const read = await readPdf(pdf)
  const shape = PAGE_SHAPES[job.paper]
  const isBody = ({ y }) => y > shape.top - 5 && y < shape.height - shape.bottom + 5
  return {
    ...read,
    pdf,
    warnings,
    rules,
    shape,
    /** The numbers of the pages that hold `text`. */
    pagesWith: (text) => read.pages.flatMap((page, at) => (page.text.includes(text) ? at + 1 : [])),
    /** Each page's runs, without its running head and number. */
    bodies: read.pages.map(({ runs }) => runs.filter(isBody)),
  }
}

/** Text beyond the side margins, or below the foot, apart from page numbers and the cover. */
export function outsideMargins({ pages, shape }) {
  return pages.flatMap(({ runs }, at) => {
    const left = at % 2 ? shape.outside : shape.inside
    const right = shape.width - (at % 2 ? shape.inside : shape.outside)
    const isOutside = ({ x, y, width, text }) =>
      x < left - 6 ||
      x + width > right + 6 ||
      (y > shape.height - shape.bottom + 1 && text !== String(at + 1))
    return at === 0 ? [] : runs.filter(isOutside).map(({ text }) => `page ${at + 1}: ${text}`)
  })
}

/** Where the PDF's bookmarks and each page's links lead, and whether it is tagged. */
export async function navigationOf(pdf) {
  const document = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise
  const pageOf = async (place) => {
    const [page] = typeof place === 'string' ? await document.getDestination(place) : place
    return (await document.getPageIndex(page)) + 1
  }
  const flat = (items) => items.flatMap((item) => [item, ...flat(item.items)])
  const bookmarks = []
  for (const { title, dest } of flat(await document.getOutline())) {
    bookmarks.push([title, await pageOf(dest)])
  }
  const [links, roles] = [[], []]
  const rolesIn = (node) => (node?.role ? [node.role, ...node.children.flatMap(rolesIn)] : [])
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number)
    const annotations = await page.getAnnotations()
    links.push(await Promise.all(annotations.map(({ url, dest }) => url ?? pageOf(dest))))
    roles.push(rolesIn(await page.getStructTree()))
  }
  await document.destroy()
  return { bookmarks, links, roles }
}
