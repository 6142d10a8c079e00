import { appendFile, cp, mkdtemp, rm } from 'node:fs/promises'
import path from 'node:path'
import { bundledBooks, exampleCharacters } from '@main/files/folder-listing'
import { installFolder } from '@main/files/installation'
import { ensureRuntime } from '@main/runtime/electron-runtime'
import type { Comparison } from './comparisons'
import { longBooks } from './peers'
import { rulewright, timed, timedElectron, type Timed } from './timed'

/** The commands that have no peer, against the least that their runtime can do. */
export async function commandComparisons(scratch: string): Promise<Comparison[]> {
  const output = path.join(scratch, 'output')
  const pdf = `${output}.pdf`
  const bareNode = { baselineName: 'node -e 0', baseline: timed(process.execPath, ['-e', '0']) }
  const emptyPrint = {
    baselineName: 'an empty Electron print',
    baseline: await timedElectron('empty-app.js', [`--pdf=${pdf}`], scratch),
  }
  const comparisons: Comparison[] = []
  const add = (name: string, work: Timed, baseline = bareNode): void =>
    void comparisons.push({ name, work, ...baseline })
  /** What writes a new file or folder refuses to replace one. */
  const writing = (file: string, ...words: string[]): Timed =>
    rulewright([...words, '-o', file], () => rm(file, { recursive: true, force: true }))

  const books = await bundledBooks()
  for (const book of books) {
    const name = path.basename(book)
    const [character] = await exampleCharacters(book)
    const check = ['check', book]
    const odds = ['odds', book, '--pool', '9', '--need', '3']
    add(`check ${name}`, rulewright(check))
    add(`check after an edit, ${name}`, await checkAfterEdit(book, scratch))
    add(`odds, ${name}`, rulewright(odds))
    if (!character) continue
    const sheet = ['sheet', character, '-o', pdf]
    add(`character, ${name}`, rulewright(['character', character]))
    add(`sheet, ${name}`, rulewright(sheet), emptyPrint)
    if (book !== books[0]) continue
    add(`first run of check, ${name}`, firstRun(check, scratch))
    add(`first run of odds, ${name}`, firstRun(odds, scratch))
    add(`first run of character, ${name}`, firstRun(['character', character], scratch))
    add(`first run of sheet, ${name}`, firstRun(sheet, scratch), emptyPrint)
    add(`generate, ${name}`, writing(`${output}.character`, 'generate', book, '--seed', '1'))
    add(`pdf, ${name}`, writing(pdf, 'pdf', book), emptyPrint)
  }
  for (const book of [...books.slice(0, 1), ...longBooks]) {
    const name = path.basename(book)
    add(`tables, ${name}`, rulewright(['tables', book]))
    add(`search command, ${name}`, rulewright(['search', book, 'damage']))
    add(`share, ${name}`, writing(`${output}.rulewright`, 'share', book))
  }
  add(
    'import, a chapter',
    writing(output, 'import', path.join(installFolder, 'docs/manual/reference/language.md')),
  )
  return comparisons
}

/** As a writer runs it: the code is cached, but the book is never the one that was parsed last. */
async function checkAfterEdit(book: string, scratch: string): Promise<Timed> {
  const copy = await mkdtemp(path.join(scratch, 'edited-'))
  await cp(book, copy, { recursive: true })
  return rulewright(['check', copy], () => appendFile(path.join(copy, 'book.md'), '\n'))
}

/** With nothing cached but Electron itself. */
function firstRun(words: string[], scratch: string): Timed {
  return async () => {
    const { executable } = await ensureRuntime()
    const cache = await mkdtemp(path.join(scratch, 'cache-'))
    return rulewright(words, undefined, { XDG_CACHE_HOME: cache, ELECTRON_EXEC_PATH: executable })()
  }
}
