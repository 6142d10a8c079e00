import { readFile } from 'node:fs/promises'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { expect } from 'vitest'

const MARGIN = (12 / 25.4) * 72

/**
 * Reads a PDF, given as a path or as bytes. `text` has single spaces between words. Sizes are in
 * points, and a run's `x` and `y` are the left end of its baseline, from the page's top left.
 */
export async function readPdf(pdf: string | Uint8Array) {
  const data = new Uint8Array(typeof pdf === 'string' ? await readFile(pdf) : pdf)
  const document = await getDocument({ data, verbosity: 0 }).promise
  const pages = []
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number)
    const { width, height } = page.getViewport({ scale: 1 })
    const items = (await page.getTextContent()).items.filter((item) => 'str' in item)
    const runs = items
      .filter(({ str }) => str.trim())
      .map((item) => ({
        text: item.str,
        // Without the number that pdf.js gives each document that it opens.
        font: item.fontName.replace(/^g_d\d+_/, ''),
        x: item.transform[4] as number,
        y: height - item.transform[5],
        width: item.width,
        height: item.height,
      }))
    const words = items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join('')
    pages.push({ width, height, runs, text: words.replace(/\s+/g, ' ').trim() })
  }
  await document.destroy()
  return { pages, text: pages.map(({ text }) => text).join(' ') }
}

export function expectInsideMargins({ pages }) {
  for (const { runs, width, height } of pages) {
    const outside = runs.filter(
      (run) =>
        run.x < MARGIN ||
        run.x + run.width > width - MARGIN ||
        run.y - run.height * 0.8 < MARGIN ||
        run.y + run.height * 0.2 > height - MARGIN,
    )
    expect(outside).toEqual([])
  }
}

/** Reads what a PDF holds besides its text. Fields come in the order in which Tab visits them. */
export async function readExtras(file: string) {
  const data = new Uint8Array(await readFile(file))
  const document = await getDocument({ data, verbosity: 0 }).promise
  const fields = []
  let tags = ''
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number)
    tags += JSON.stringify(await page.getStructTree())
    for (const field of await page.getAnnotations()) fields.push({ ...field, page: number })
  }
  const attachments = Object.values((await document.getAttachments()) ?? {}).map(
    ({ filename, content }) => ({ name: filename, text: new TextDecoder().decode(content) }),
  )
  const outline = JSON.stringify(await document.getOutline())
  await document.destroy()
  return { fields, attachments, outline, tags }
}
