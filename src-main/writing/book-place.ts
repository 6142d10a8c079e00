import { existsSync } from 'node:fs'
import { lstat, stat } from 'node:fs/promises'
import path from 'node:path'
import { MARKDOWN_FILE } from '@core/book/paths'
import { UserError } from '@core/common/user-error'
import { contains, realPathInside } from '../files/confine'
import { installFolder } from '../files/installation'
import { CHARACTER_FILE } from '../files/list-book-files'

/** Whether the book came with an installed app, which the next update would replace. */
export function needsCopy(location: string, installation = installFolder): boolean {
  const isCheckout =
    existsSync(path.join(installation, 'src-main')) &&
    path.basename(path.dirname(installation)) !== 'node_modules'
  return !isCheckout && contains(installation, location)
}

/** The folder that a book's paths start from. Throws if it is gone, or may not be changed. */
export async function writableRoot(location: string): Promise<string> {
  if (needsCopy(location)) {
    throw new UserError('This book came with Rulewright. Make a copy of it, and edit that.')
  }
  const root = (await isSingleFile(location)) ? path.dirname(location) : location
  if (existsSync(root)) return root
  throw new UserError(
    `The folder ${root} is gone. If you moved or renamed it, open the book where it is now. Otherwise put it back, or save the book as a copy.`,
  )
}

export async function isSingleFile(location: string): Promise<boolean> {
  const found = await stat(location).catch(() => undefined)
  return found ? found.isFile() : MARKDOWN_FILE.test(location)
}

/** Where one of a book's pages or example characters is, or would be. Throws for any other path. */
export async function textFileIn(location: string, relative: string): Promise<string> {
  const root = await writableRoot(location)
  if (root === location) checkTextPath(relative)
  else if (relative !== path.basename(location)) throw outside(relative)
  return placeInside(root, relative)
}

/** Throws unless a page or an example character in a book's folder may have this path. */
export function checkTextPath(relative: string): void {
  const isPlain = relative.split(/[/\\]/).every((step) => /^[^.]/.test(step))
  const isText = MARKDOWN_FILE.test(relative) || CHARACTER_FILE.test(relative)
  if (!isPlain || !isText) throw outside(relative)
}

/** `relative` under `root`, if no link on the way leads out of it. It need not exist yet. */
export async function placeInside(root: string, relative: string): Promise<string> {
  const file = path.join(root, relative)
  let nearest = file
  while (contains(root, nearest) && !(await lstat(nearest).catch(() => undefined))) {
    nearest = path.dirname(nearest)
  }
  if (!(await realPathInside(root, nearest))) throw outside(relative)
  return file
}

function outside(relative: string): UserError {
  return new UserError(`${relative} was not written, because it is not a part of the book.`)
}
