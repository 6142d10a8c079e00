import { once } from 'node:events'
import type { BookSource } from '@core/book/model'
import { IMAGE_FILE, MARKDOWN_FILE } from '@core/book/paths'
import { createBookCompiler } from '@core/compile/compile-book'
import { createQueue } from '@core/common/queue'
import type { SiteReport } from '@core/host/contract'
import { editionToExport, type AudienceEdition } from '@core/players-edition/players-edition'
import { faultLine } from '../files/faults'
import { readBook } from '../files/read-book'
import { watchBook } from '../files/watch-book'
import { bookLocationsOf, createSiteExporter, type SiteJob } from '../site/export-site'
import { refuseBookFolders } from '../site/site-folder'
import { errorCount, keptBackLines } from './book-errors'
import { counted, EXIT, plain, print, type ExitCode } from './terminal'

/** Exports the site now and after each save, with one line each time, until it is interrupted. */
export async function watchSite(job: SiteJob): Promise<ExitCode> {
  const [compile, exportSite, inTurn] = [
    createBookCompiler(),
    createSiteExporter(job),
    createQueue(),
  ]
  const watchers = new Map<string, () => void>()
  let isWaiting = false

  async function readAndWatch(): Promise<BookSource> {
    const readAt = Date.now()
    const source = await readBook(job.bookLocation)
    const locations = bookLocationsOf(job.bookLocation, source)
    refuseBookFolders(job.folder, locations)
    // A base that is dropped stays watched, since it may only have been unreadable for a moment.
    for (const location of locations.filter((each) => !watchers.has(each))) {
      watchers.set(location, watchBook(location, readAt, onSave, [MARKDOWN_FILE, IMAGE_FILE]))
    }
    return source
  }

  async function update(read: () => Promise<BookSource>): Promise<void> {
    try {
      const edition = editionToExport(await read(), job, compile)
      say(writtenLine(await exportSite(edition), edition))
    } catch (error) {
      say(`The site was not updated. ${faultLine(error)}`)
    }
  }

  /** Saves that come during an export share the next one. */
  function onSave(): void {
    if (isWaiting) return
    isWaiting = true
    void inTurn(() => {
      isWaiting = false
      return update(readAndWatch)
    })
  }

  // A book that cannot be read at all, or a folder inside it, ends the command.
  const first = await readAndWatch()
  void inTurn(() => update(async () => first))
  await once(process, 'SIGINT')
  await inTurn(async () => watchers.forEach((stop) => stop()))
  return EXIT.fine
}

function say(line: string): void {
  print([plain(`${new Date().toTimeString().slice(0, 8)} ${line}`)])
}

function writtenLine({ frontPage, pages, kept }: SiteReport, edition: AudienceEdition): string {
  const { book, diagnostics } = edition.rules
  const errors = errorCount([...book.diagnostics, ...diagnostics])
  return [
    ...keptBackLines(edition),
    ...(errors > 0
      ? [`The book has ${counted(errors, 'error')}, which "rulewright check" lists.`]
      : []),
    ...kept.map((name) => `${name} is no longer part of the site, but was changed, so it stays.`),
    `Open ${frontPage}`,
  ].reduce((line, more) => `${line} ${more}`, `Wrote ${counted(pages, 'page')}.`)
}
