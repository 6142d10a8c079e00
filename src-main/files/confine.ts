import { realpath } from 'node:fs/promises'
import path from 'node:path'

/** The real path of `file`, if it exists and lies inside `folder` once links are followed. */
export async function realPathInside(folder: string, file: string): Promise<string | undefined> {
  // Judged by name first: on Windows, merely looking at a path such as \\host\share uses the network.
  if (!contains(folder, file)) return undefined
  try {
    const [realFolder, realFile] = await Promise.all([realpath(folder), realpath(file)])
    return contains(realFolder, realFile) ? realFile : undefined
  } catch {
    return undefined
  }
}

/** Those of `files` that no link leads out of `folder`. */
export async function keptInside(folder: string, files: string[]): Promise<string[]> {
  const real = await Promise.all(files.map((file) => realPathInside(folder, file)))
  return files.filter((_, index) => real[index])
}

export function contains(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}
