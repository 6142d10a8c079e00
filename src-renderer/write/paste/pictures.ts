import { folderOf } from '@core/book/paths'
import { encodeName } from '@core/writing/edits/follow-renamed-file'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'

/** Saves a picture in the book, and gives its address as written in the file `from`. */
export async function savePicture(picture: File, from: string): Promise<string> {
  const books = useBookStore()
  const bytes = new Uint8Array(await picture.arrayBuffer())
  const path = await host.addBookImage(books.location ?? '', picture.name, bytes)
  // Pictures are not watched, and the book must know of this one before the text names it.
  await books.reload()
  return folderOf(from).replace(/[^/]+\/?/g, '../') + encodeName(path)
}

export async function picturesAsMarkdown(pictures: File[], from: string): Promise<string> {
  const lines: string[] = []
  for (const picture of pictures) {
    const description = picture.name.replace(/\.\w+$/, '').replace(/[\s_*`[\]\\<>-]+/g, ' ')
    lines.push(`![${description.trim()}](${await savePicture(picture, from)})`)
  }
  return lines.join('\n\n')
}

/** The picture inside a `data:` address, if it holds one. */
export function embeddedPicture(src: string): File | undefined {
  const [, type, data] = /^data:image\/(png|jpeg|gif|webp);base64,([\w+/=\s]+)$/.exec(src) ?? []
  if (!data) return undefined
  return new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], `picture.${type}`)
}
