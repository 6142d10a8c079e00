import { existsSync } from 'node:fs'
import path from 'node:path'
import { UserError } from '@core/common/user-error'

/** Expands `*` and `?` in the paths that were typed, which PowerShell and cmd leave to the program. */
export async function expandWildcards(typed: string | string[]): Promise<string | string[]> {
  if (Array.isArray(typed)) return (await Promise.all(typed.map(pathsMatching))).flat()
  const [only = typed, ...others] = await pathsMatching(typed)
  if (others.length === 0) return only
  throw new UserError(
    `${typed} matches ${others.length + 1} files, and this command takes one. Name one, such as ${only}.`,
  )
}

async function pathsMatching(typed: string): Promise<string[]> {
  if (!/[*?]/.test(typed) || existsSync(typed)) return [typed]
  const { convertPathToPattern, glob } = await import('tinyglobby')
  // Brackets and the like are common in names, so they stand for themselves.
  const pattern = convertPathToPattern(typed).replace(/\\([*?])/g, '$1')
  const found = await glob(pattern, {
    absolute: path.isAbsolute(typed),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  })
  if (found.length === 0)
    throw new UserError(`No file matches ${typed}. Check the folder and the name.`)
  return found.map((file) => path.normalize(file.replace(/\/$/, ''))).sort()
}
