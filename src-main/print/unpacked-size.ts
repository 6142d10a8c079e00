import { inflateSync } from 'node:zlib'

const STREAM = 'stream'

/** Whether a PDF's deflated streams unpack to more than `most` bytes. pdf-lib has no such limit. */
export function unpacksPast(pdf: Uint8Array, most: number): boolean {
  const bytes = Buffer.from(pdf.buffer, pdf.byteOffset, pdf.byteLength)
  let left = most
  for (let at = bytes.indexOf(STREAM); at >= 0; at = bytes.indexOf(STREAM, at)) {
    at += STREAM.length
    while (bytes[at] === 0x0d || bytes[at] === 0x0a) at++
    try {
      // A stream may be deflated many times over. This ends when what is left no longer is.
      for (let packed = bytes.subarray(at); ; left -= packed.length) {
        packed = inflateSync(packed, { maxOutputLength: Math.max(1, left) })
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return true
    }
  }
  return false
}
