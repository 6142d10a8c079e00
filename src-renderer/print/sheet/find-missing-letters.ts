import { unusualLetters } from '@core/publish/sheet/missing-letters'

/** A code that Unicode never assigns, so that every font draws its empty box. */
const NO_LETTER = '\u{10fffe}'

/**
 * The letters of the page that no font has. Chromium does not say, but each measures just as its
 * font's empty box does. Call it once the fonts have loaded.
 */
export function findMissingLetters(): string[] {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D
  const outlineOf = (letter: string): string => {
    const size = pen.measureText(letter)
    return [
      size.width,
      size.actualBoundingBoxLeft,
      size.actualBoundingBoxRight,
      size.actualBoundingBoxAscent,
      size.actualBoundingBoxDescent,
    ].join()
  }
  const missing = [...textsByFont()].flatMap(([font, texts]) => {
    pen.font = font
    const emptyBox = outlineOf(NO_LETTER)
    return unusualLetters(texts).filter((letter) => outlineOf(letter) === emptyBox)
  })
  return [...new Set(missing)]
}

/** Each font is named at a size so large that rounding cannot make two outlines alike. */
function textsByFont(): Map<string, string[]> {
  const texts = new Map<string, string[]>()
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode
    const letters = unusualLetters([textContent ?? ''])
    if (letters.length === 0 || !parentElement) continue
    const { fontStyle, fontWeight, fontFamily } = getComputedStyle(parentElement)
    const font = `${fontStyle} ${fontWeight} 200px ${fontFamily}`
    texts.set(font, (texts.get(font) ?? []).concat(letters))
  }
  return texts
}
