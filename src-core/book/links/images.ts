import { didYouMean, foldName } from '../../common/names'
import { groupBy } from '../../common/group-by'
import { decodeAddress, fileNameOf, folderOf, resolvePath } from '../paths'
import type { Reference } from '../section/draft'
import type { DeadEnd } from './follow-link'

export type ImageFinder = (image: Reference, from: string) => string | DeadEnd

/** Finds the path in the book of a local picture. `images` is absent when the files are not known. */
export function createImageFinder(images: string[] | undefined): ImageFinder {
  const byPath = groupBy(images ?? [], foldName)
  const byName = groupBy(images ?? [], (path) => foldName(fileNameOf(path)))
  return ({ target, wiki }, from) => {
    const written = wiki ? target : decodeAddress(target.replace(/[?#][^]*/, ''))
    const path = resolvePath(folderOf(from), written)
    if (path === undefined || path.includes(':')) {
      return {
        cause: `The picture "${written}" is outside the book.`,
        remedy: () => "Copy it into the book's folder.",
      }
    }
    if (!images) return path
    const alike = byPath.get(foldName(path)) ?? byName.get(foldName(fileNameOf(path))) ?? []
    return (
      alike.find((other) => other === path) ??
      alike[0] ?? {
        cause: `The book has no picture "${path}".`,
        remedy: () => didYouMean(path, images, "Copy it into the book's folder."),
      }
    )
  }
}
