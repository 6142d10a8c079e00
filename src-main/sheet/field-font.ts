import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import fontkit from '@cantoo/fontkit'
import type { PDFDocument, PDFRef } from '@cantoo/pdf-lib'

/**
 * The face in which a sheet prints its answers. Each of its letters has a glyph of its own, which
 * matters because a PDF maps a glyph to one letter: in Source Sans, the micro sign would oust μ.
 */
const FONT_FILE = '@expo-google-fonts/alegreya/500Medium/Alegreya_500Medium.ttf'

/** Embeds the whole font, since a reader draws with it whatever is typed later. */
export async function embedFieldFont(document: PDFDocument): Promise<PDFRef> {
  const bytes = await readFile(createRequire(import.meta.url).resolve(FONT_FILE))
  document.registerFontkit(fontkit)
  const font = await document.embedFont(bytes, { subset: false, customName: 'Alegreya-Medium' })
  return font.ref
}
