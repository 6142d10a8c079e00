import { unzipSync, zipSync } from 'fflate'
import mammoth from 'mammoth'
import { LIMITS } from '../book/limits'
import { UserError } from '../user-error'

const MEGABYTE = 1024 * 1024
const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
]

/** A `.docx` file as HTML, with its pictures in `data:` addresses. Throws `UserError`. */
export async function wordToHtml(bytes: Uint8Array): Promise<string> {
  try {
    const options = { styleMap: STYLES, includeEmbeddedStyleMap: false }
    // Its types ask for Node's Buffer, but it hands any bytes on to its archive reader.
    const input = { buffer: repack(bytes) } as Parameters<typeof mammoth.convertToHtml>[0]
    return (await mammoth.convertToHtml(input, options)).value
  } catch (cause) {
    if (cause instanceof UserError) throw cause
    const message = 'It is damaged, locked or not a Word document. Save it again as .docx.'
    throw new UserError(message, { cause })
  }
}

/** No part unpacks beyond the size that it declares, so the copy is as small as it claims to be. */
function repack(bytes: Uint8Array): Uint8Array {
  let total = 0
  let count = 0
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      // Packing adds next to nothing, so a part that claims to shrink when unpacked is lying.
      if (size > originalSize * 1.2 + 1024) throw new Error(`${name} has a false size`)
      total += Math.max(size, originalSize)
      const most = /\.(?:xml|rels)$/i.test(name) ? LIMITS.fileMegabytes : LIMITS.bookMegabytes
      const fits = originalSize <= most * MEGABYTE && total <= LIMITS.bookMegabytes * MEGABYTE
      if (fits && ++count <= LIMITS.files) return true
      throw new UserError(
        `It unpacks to more than ${LIMITS.fileMegabytes} MB of text or ${LIMITS.bookMegabytes} MB in all. Split it into smaller documents.`,
      )
    },
  })
  return zipSync(parts, { level: 0 })
}
