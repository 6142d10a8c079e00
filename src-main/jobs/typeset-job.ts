// The main script of the process that typesets for the app, so that no window waits for Typst.
import { createBookCompiler } from '@core/compile/compile-book'
import { withTexts } from '@core/book/with-texts'
import type { BookRequest } from '@core/host/contract'
import { editionToExport } from '@core/players-edition/players-edition'
import type { TypesetStage, TypesetBook } from '@core/publish/book/model'
import { faultLine } from '../files/faults'
import { readBook } from '../files/read-book'
import type { TypesetOrder, Report } from '../typeset/typesetting-process'
import { tidyUp, typeset } from '../typeset/typesetter'

const compileBook = createBookCompiler()

function report(message: Report): void {
  process.parentPort.postMessage(message)
}

async function setBook({
  bookLocation,
  edits = [],
  ...options
}: BookRequest): Promise<TypesetBook> {
  report({ stage: 'reading' })
  const full = withTexts(await readBook(bookLocation), edits)
  const { source, rules } = editionToExport(full, options, compileBook)
  const onStage = (stage: TypesetStage): void => report({ stage })
  return typeset({ ...options, location: bookLocation, source, rules, onStage })
}

async function carryOut(order: TypesetOrder): Promise<TypesetBook> {
  if ('request' in order) return setBook(order.request)
  report({ stage: 'binding' })
  const { bindSheet } = await import('../typeset/bind-sheet')
  return bindSheet(order.book, order.sheet)
}

process.parentPort.on('message', ({ data }: { data: TypesetOrder }) => {
  carryOut(data).then(
    (book) => {
      report({ book })
      if ('request' in data) setImmediate(tidyUp)
    },
    (error: unknown) => report({ fault: faultLine(error) }),
  )
})
