import { watch } from 'chokidar'
import { statSync } from 'node:fs'
import path from 'node:path'
import { MARKDOWN_FILE } from '@core/book/paths'

/** Longer than the 50 ms in which chokidar drops a file's further changes. */
const SETTLE_MS = 70
/** A file's time comes from a coarser clock than ours. */
const CLOCK_SLACK_MS = 20

/**
 * Calls `onChange` once for each burst of changes to a book's Markdown, including any made since
 * `readAt`, while the watcher was starting. Returns a function that stops it.
 */
export function watchBook(location: string, readAt: number, onChange: () => void): () => void {
  const isFolder = statSync(location).isDirectory()
  // A single file is watched through its folder, so that it is still seen after being replaced.
  const root = isFolder ? location : path.dirname(location)
  const watcher = watch(root, {
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored(file, stats) {
      if (file === root) return false
      if (!isFolder) return file !== location
      const name = path.basename(file)
      if (name.startsWith('.') || name === 'node_modules') return true
      return stats?.isFile() === true && !MARKDOWN_FILE.test(name)
    },
  })

  let scanning = true
  let timer: NodeJS.Timeout | undefined
  watcher.on('ready', () => (scanning = false))
  watcher.on('error', (error) => console.warn(`${location} is not fully watched: ${error}`))
  watcher.on('all', (event, _, stats) => {
    if (event === 'addDir') return
    if (scanning && stats && stats.ctimeMs < readAt - CLOCK_SLACK_MS) return
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLE_MS)
  })

  return () => {
    clearTimeout(timer)
    void watcher.close()
  }
}
