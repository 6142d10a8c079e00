// Synchronous, because a site is thousands of small files and its thread has nothing else to do.
import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import path from 'node:path'
import { UserError } from '@core/common/user-error'
import { contains } from '../files/confine'
import { renameWhenFreeSync } from '../files/held-files'

/** By their paths in the site, with forward slashes. */
export type SiteFiles = Map<string, string | Uint8Array>

/** Lists what Rulewright wrote in a folder: a line of a hash and a path for each file. */
export const LEDGER = '.rulewright-site'

const SUBFOLDERS = ['assets', 'images']
const LEDGER_LINE = /^[\da-f]{64} (?:assets\/|images\/)?\w[\w.-]*$/

/** The site's folder need not exist yet. */
export function refuseBookFolders(folder: string, books: string[]): void {
  const written = ['', ...SUBFOLDERS].map((name) => realPathOf(path.resolve(folder, name)))
  const book = books.find((each) => written.some((place) => contains(realPathOf(each), place)))
  if (book === undefined) return
  throw new UserError(
    `The site would be written inside the book ${book}. Choose a folder outside it.`,
  )
}

/** A file that was written or checked, and how the disk described it then. */
interface KnownFile {
  content: string | Uint8Array
  line: string
  stamp: string
}

/** Gives a `writeSite` for one folder, which neither hashes nor reads a file that has not changed. */
export function createSiteWriter(folder: string): (files: SiteFiles) => string[] {
  const known = new Map<string, KnownFile>()
  return (files) => writeSite(folder, files, known)
}

/**
 * Makes the folder hold these files, and none that an earlier site left. A file is replaced or
 * removed only if it is exactly as Rulewright wrote it. Gives the stale files that were not.
 */
export function writeSite(
  folder: string,
  files: SiteFiles,
  known = new Map<string, KnownFile>(),
): string[] {
  const at = (name: string): string => path.join(folder, name)
  const refuse = (name: string): never => {
    throw new UserError(
      `${at(name)} is in the way, and Rulewright did not write it as it is now. Move it, or choose another folder.`,
    )
  }
  /** The ledger's line for what is there now, or undefined if nothing is. */
  const present = (name: string): string | undefined => {
    const found = fs.lstatSync(at(name), { throwIfNoEntry: false })
    if (found && stampOf(found) === known.get(name)?.stamp) return known.get(name)?.line
    return found && (found.isFile() ? lineOf(name, fs.readFileSync(at(name))) : 'not a file')
  }

  for (const name of SUBFOLDERS) {
    if (fs.lstatSync(at(name), { throwIfNoEntry: false })?.isDirectory() === false) refuse(name)
  }
  const ledger = fs.lstatSync(at(LEDGER), { throwIfNoEntry: false })
  if (ledger && !ledger.isFile()) refuse(LEDGER)
  const listed = ledger ? fs.readFileSync(at(LEDGER), 'utf8').split(/\r?\n/) : []
  const earlier = new Set(listed.filter((line) => LEDGER_LINE.test(line)))

  const wanted = Array.from(files, ([name, content]) => {
    const before = known.get(name)
    const line = before?.content === content ? before.line : lineOf(name, content)
    const now = present(name)
    if (now !== undefined && now !== line && !earlier.has(now)) refuse(name)
    return { name, content, line, isChanged: now !== line }
  })
  const lines = wanted.map(({ line }) => line)

  const spare = at(`${LEDGER}-${process.pid}`)
  const put = (name: string, content: string | Uint8Array): void => {
    fs.writeFileSync(spare, content, { flag: 'wx' })
    renameWhenFreeSync(spare, at(name))
  }
  for (const inner of new Set([...files.keys()].map(path.posix.dirname))) {
    if (!fs.existsSync(at(inner))) fs.mkdirSync(at(inner), { recursive: true })
  }
  try {
    // Both versions are listed meanwhile, so that an export that is cut short can be run again.
    put(LEDGER, [...new Set([...earlier, ...lines])].join('\n'))
    for (const { name, content, line, isChanged } of wanted) {
      if (isChanged) put(name, content)
      const before = known.get(name)
      const isKnown = !isChanged && before?.line === line
      known.set(name, {
        content,
        line,
        stamp: isKnown ? before.stamp : stampOf(fs.lstatSync(at(name))),
      })
    }
    const stale = new Set([...earlier].map(nameIn).filter((name) => !files.has(name)))
    for (const name of stale) if (earlier.has(present(name) ?? '')) fs.rmSync(at(name))
    for (const name of stale) known.delete(name)
    put(LEDGER, lines.join('\n'))
    return [...stale].filter(present)
  } finally {
    fs.rmSync(spare, { force: true })
  }
}

function lineOf(name: string, content: string | Uint8Array): string {
  return `${createHash('sha256').update(content).digest('hex')} ${name}`
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: fs.Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`
}

function nameIn(line: string): string {
  return line.slice(line.indexOf(' ') + 1)
}

function realPathOf(place: string): string {
  if (fs.existsSync(place) || path.dirname(place) === place) return fs.realpathSync.native(place)
  return path.join(realPathOf(path.dirname(place)), path.basename(place))
}
