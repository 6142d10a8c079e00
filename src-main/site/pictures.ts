import { readFile } from 'node:fs/promises'
import path from 'node:path'
import type { BookSource } from '@core/book/model'
import { IMAGE_FILE } from '@core/book/paths'
import { fileStems } from '@core/publish/site/file-names'
import { imageHome } from '../files/book-image'
import { realPathInside } from '../files/confine'
import { onFile } from '../files/faults'
import type { SiteFiles } from './site-folder'

/** The pictures' files for a site, and their addresses by their paths in the book. */
export async function readPictures(
  paths: Set<string>,
  bookLocation: string,
  { bases }: BookSource,
): Promise<{ addresses: Map<string, string>; files: SiteFiles }> {
  const addresses = new Map<string, string>()
  const files: SiteFiles = new Map()
  const names = new Map([...paths].map((picture) => [picture, picture.replace(IMAGE_FILE, '')]))
  for (const [picture, stem] of fileStems(names)) {
    const { folder, relative } = await imageHome(bookLocation, bases, picture)
    const file = await realPathInside(folder, path.join(folder, relative))
    if (!file || !IMAGE_FILE.test(file) || !IMAGE_FILE.test(picture)) continue
    const bytes = await onFile(file, 'read', () => readFile(file))
    const extension = path.extname(picture).toLowerCase()
    if (extension === '.svg') {
      // As a file it could be opened by itself, and would then run its scripts as the site.
      addresses.set(picture, `data:image/svg+xml;base64,${bytes.toString('base64')}`)
    } else {
      addresses.set(picture, `images/${stem}${extension}`)
      files.set(`images/${stem}${extension}`, bytes)
    }
  }
  return { addresses, files }
}
