// The main script of the process that typesets for the app, so that no window waits for Typst.
import { expose, wrap } from 'comlink'
import { createBookCompiler } from '@core/compile/compile-book'
import { withTexts } from '@core/book/with-texts'
import { editionToExport } from '@core/players-edition/players-edition'
import { readBook } from '../files/read-book'
import { parentEndpoint } from '../runtime/endpoint'
import type { StageListener, Typesetter } from '../typeset/typesetting-process'
import { trimTypstCache, typeset } from '../typeset/typesetter'

const compileBook = createBookCompiler()
const app = parentEndpoint()
const onStage = wrap<StageListener>(app)

const typesetter: Typesetter = {
  async typeset({ bookLocation, edits = [], ...options }) {
    void onStage('reading')
    const full = withTexts(await readBook(bookLocation), edits)
    const { source, rules } = editionToExport(full, options, compileBook)
    const book = await typeset({ ...options, location: bookLocation, source, rules, onStage })
    setImmediate(trimTypstCache)
    return book
  },

  async bindSheet(book, sheet) {
    void onStage('binding')
    return (await import('../typeset/bind-sheet')).bindSheet(book, sheet)
  },
}

expose(typesetter, app)
