import { isAscii, isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import sniffHtmlEncoding from 'html-encoding-sniffer'
import { decodeText } from '../files/read-own-files'

/** A web page in the charset that it declares. One that declares none is read as any text is. */
export function decodePage(bytes: Uint8Array): string | undefined {
  const declared = sniffHtmlEncoding(bytes, { defaultEncoding: 'UTF-8' })
  // An editor that saves a page again as UTF-8 leaves its old declaration in it.
  const isSavedAgain = isUtf8(bytes) && !isAscii(bytes)
  if (declared.startsWith('UTF-') || isSavedAgain) return decodeText(bytes)
  return legacyHookDecode(bytes, declared)
}
