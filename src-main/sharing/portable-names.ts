import { windowsNameFault } from '@core/common/file-stem'

export interface NameFault {
  path: string
  /** A whole sentence. */
  cause: string
}

/** The first of `paths` that cannot be written on `platform`. Windows is the strictest. */
export function findNameFault(paths: string[], platform: NodeJS.Platform): NameFault | undefined {
  if (platform !== 'win32' && platform !== 'darwin') return undefined
  const seen = new Map<string, string>()
  for (const path of paths) {
    const cause = platform === 'win32' ? windowsNameFault(path) : undefined
    if (cause) return { path, cause }
    const folded = path.normalize('NFC').toLowerCase()
    const twin = seen.get(folded)
    if (twin) return { path, cause: `Windows or macOS would take it for "${twin}".` }
    seen.set(folded, path)
  }
  return undefined
}
