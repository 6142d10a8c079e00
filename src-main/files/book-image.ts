import { stat } from 'node:fs/promises'
import path from 'node:path'
import { type BaseSource, baseOf, basePath } from '@core/book/layers'

/** The folder that a picture's `dataBookPath` counts from, which may be a base's, and its path there. */
export async function imageHome(
  book: string,
  bases: Pick<BaseSource, 'id' | 'location'>[] | undefined,
  image: string,
): Promise<{ folder: string; relative: string }> {
  const base = baseOf(bases, image)
  const owner = base?.location ?? book
  return {
    folder: (await stat(owner)).isDirectory() ? owner : path.dirname(owner),
    relative: base ? image.slice(basePath(base.id, '').length) : image,
  }
}
