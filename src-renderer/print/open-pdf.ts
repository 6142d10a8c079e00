import { PDFWorker, type PDFDocumentProxy, getDocument } from 'pdfjs-dist'
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url'

/** Named in each call, so that it outlives the documents. */
const worker = PDFWorker.create({ port: new Worker(workerUrl, { type: 'module' }) })

export function openPdf(pdf: Uint8Array): Promise<PDFDocumentProxy> {
  // A copy, because the worker takes the bytes away.
  const task = getDocument({ data: pdf.slice(), worker })
  task.promise.catch(() => task.destroy())
  return task.promise
}
