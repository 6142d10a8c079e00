// Paths within a book: relative to it, with forward slashes. The book's own folder is ''.

import { foldName } from '../common/names'

export const MARKDOWN_FILE = /\.(?:md|markdown|mdown|mkd)$/i
export const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i

/** Other files that a page may link to, and that are no part of a book. */
export const ATTACHED_FILE =
  /\.(?:pdf|epub|docx?|odt|xlsx?|ods|csv|txt|json|zip|canvas|base|excalidraw|mp3|wav|m4a|ogg|flac|mp4|webm|mov|mkv|bmp)$/i

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function withoutExtension(path: string): string {
  return path.replace(MARKDOWN_FILE, '')
}

/** A file's or folder's name as a heading: `02-cold_iron.md` is "Cold iron". */
export function titleOf(path: string): string {
  const name = withoutExtension(fileNameOf(path))
  const bare = name.replace(/^(?:#+\s*|\d+[-_.] ?(?=\D))/, '')
  const words = (bare.includes(' ') ? bare : bare.replace(/[-_]+/g, ' ')).trim() || name
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** Follows `target` from `folder`; a leading slash is the book. `undefined` if it leaves the book. */
export function resolvePath(folder: string, target: string): string | undefined {
  const steps: string[] = []
  for (const step of (/^[/\\]/.test(target) ? target : `${folder}/${target}`).split(/[/\\]/)) {
    if (step === '..') {
      if (steps.pop() === undefined) return undefined
    } else if (step !== '' && step !== '.') steps.push(step)
  }
  return steps.join('/')
}

/** Undoes percent-encoding, and leaves a percent sign that encodes nothing as it is. */
export function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

/** The folder that a page introduces: `rules/index.md`, `rules/README.md` and `rules/rules.md` do. */
export function introducedFolder(path: string): string | undefined {
  const folder = folderOf(path)
  const name = pathKey(fileNameOf(path))
  const names = ['index', '_index', 'readme', foldName(fileNameOf(folder))]
  return names.includes(name) ? folder : undefined
}

/** The key under which a page is found, whatever the case and with or without its extension. */
export function pathKey(path: string): string {
  return foldName(withoutExtension(path))
}
