import { watch } from 'chokidar'
import { realpathSync } from 'node:fs'
import path from 'node:path'
import { MKDOCS_SETTINGS } from '@core/book/mkdocs-settings'
import { MARKDOWN_FILE } from '@core/book/paths'
import { contains } from './confine'
import { isHiddenName } from './folder-entries'

/** Longer than the 50 ms in which chokidar drops a file's further changes. */
const SETTLE_MS = 70
/** A file's time comes from a coarser clock than ours. */
const CLOCK_SLACK_MS = 20

/**
 * Calls `onChange` once for each burst of changes to a book's files of these `kinds`, including any made
 * since `readAt`, while the watcher was starting. Returns a function that stops it.
 */
export function watchBook(
  location: string,
  readAt: number,
  onChange: () => void,
  kinds = [MARKDOWN_FILE],
): () => void {
  const book = realpathSync(location)
  // Watched through the folder above, so that the book is still seen after being replaced.
  const above = path.dirname(book)
  const watcher = watch(above, {
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored(file, stats) {
      // chokidar gives forward slashes on Windows too.
      if ([above, book].includes(path.normalize(file))) return false
      const name = path.basename(file)
      if (!contains(book, file) || isHiddenName(name) || name === 'node_modules') return true
      return (
        stats?.isFile() === true &&
        !kinds.some((kind) => kind.test(name)) &&
        !MKDOCS_SETTINGS.test(name)
      )
    },
  })

  let scanning = true
  let timer: NodeJS.Timeout | undefined
  function announceSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLE_MS)
  }

  watcher.on('ready', () => (scanning = false))
  watcher.on('error', (error) => console.warn(`${location} is not fully watched: ${error}`))
  watcher.on('all', (event, _, stats) => {
    const wasRead = scanning && stats && stats.ctimeMs < readAt - CLOCK_SLACK_MS
    if (event !== 'addDir' && !wasRead) announceSoon()
  })
  // chokidar makes no event of a folder that is swapped for another of the same name.
  watcher.on('raw', (event, name) => {
    if (event === 'rename' && name === path.basename(book)) announceSoon()
  })

  return () => {
    clearTimeout(timer)
    void watcher.close()
  }
}
