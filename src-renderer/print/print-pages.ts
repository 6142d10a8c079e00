import type { PDFPageProxy } from 'pdfjs-dist'
import './print-pages.css'

const DOTS_PER_POINT = 300 / 72
const TOO_LITTLE_MEMORY = 'There is too little memory to print. Save the PDF and print that.'

/**
 * Shows the system's print dialog for a PDF's pages. A page can print only itself, so each is drawn
 * as a picture that only the printer sees.
 */
export async function printPages(
  pages: PDFPageProxy[],
  cancelled: AbortSignal,
  onPage: (pageNumber: number) => void,
): Promise<void> {
  const paper = pages[0]?.getViewport({ scale: 1 })
  if (!paper) return
  const stack = Object.assign(document.createElement('div'), { className: 'pages-to-print' })
  const size = document.createElement('style')
  size.textContent = `@page { size: ${paper.width}pt ${paper.height}pt; margin: 0 }`
  const pictures: HTMLImageElement[] = []
  try {
    for (const page of pages) {
      if (cancelled.aborted) return
      onPage(page.pageNumber)
      pictures.push(await pictureOf(page))
    }
    if (cancelled.aborted) return
    stack.append(size, ...pictures)
    document.body.append(stack)
    window.print()
  } finally {
    stack.remove()
    for (const { src } of pictures) URL.revokeObjectURL(src)
  }
}

async function pictureOf(page: PDFPageProxy): Promise<HTMLImageElement> {
  const viewport = page.getViewport({ scale: DOTS_PER_POINT })
  const { width, height } = viewport
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  await page.render({ canvas, viewport, intent: 'print' }).promise
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!blob) throw new Error(TOO_LITTLE_MEMORY)
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(blob) })
  await new Promise((resolve, reject) => {
    picture.onload = resolve
    picture.onerror = () => reject(new Error(TOO_LITTLE_MEMORY))
  })
  page.cleanup()
  return picture
}
