// Has the app's typesetting process set a book, then set it with one word added, and prints the
// milliseconds that the second took.
import { app, utilityProcess } from 'electron'
import { wrap } from 'comlink'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** @returns {Promise<void>} */
async function measure() {
  const book = app.commandLine.getSwitchValue('book')
  const text = readFileSync(book, 'utf8')
  const middle = text.indexOf(' the ', text.length / 2)
  const edit = {
    path: path.basename(book),
    text: `${text.slice(0, middle)} just${text.slice(middle)}`,
  }
  const child = utilityProcess.fork(app.commandLine.getSwitchValue('job'))
  /** @type {import('../../../src-main/typeset/typesetting-process').Typesetter} */
  const typesetter = wrap({
    postMessage: (message) => child.postMessage(message),
    addEventListener: (_, listener) =>
      child.on('message', (data) => /** @type {Function} */ (listener)({ data })),
    removeEventListener: () => undefined,
  })
  let took = 0
  for (const edits of [[], [edit]]) {
    // A writer pauses, and the process tidies its cache meanwhile.
    await setTimeout(500)
    const start = performance.now()
    await typesetter.typeset({ bookLocation: book, paper: 'letter', edits })
    took = performance.now() - start
  }
  console.log(took)
  app.exit()
}

app
  .whenReady()
  .then(measure)
  .catch((error) => {
    console.error(error)
    app.exit(2)
  })
