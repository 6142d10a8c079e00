import type { Dirent } from 'node:fs'
import { lstat, readdir } from 'node:fs/promises'
import path from 'node:path'

export interface FolderEntry {
  name: string
  kind: Pick<Dirent, 'isFile' | 'isDirectory' | 'isSymbolicLink'>
}

const SYSTEM_NAME =
  /^(?:desktop\.ini|(?:eh)?thumbs\.db|icon\r|\$recycle\.bin|system volume information|__macosx|@eadir)$/i

/** Whether a file or folder is hidden, or is one that the system leaves about. */
export function isHiddenName(name: string): boolean {
  return name.startsWith('.') || SYSTEM_NAME.test(name)
}

/**
 * What `folder` holds. On Windows, `readdir` calls every reparse point a link, and each file and
 * folder in OneDrive is one. `lstat` tells those from real links.
 */
export async function folderEntries(folder: string): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = []
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const kind = entry.isSymbolicLink()
      ? await lstat(path.join(folder, entry.name)).catch(() => entry)
      : entry
    entries.push({ name: entry.name, kind })
  }
  return entries
}
