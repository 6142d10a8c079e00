import mammoth from 'mammoth'
import { pictureProperties, readAttributes } from '@core/book/markdown/attributes'
import { childAt, descendantsOfAnyKind } from './word-xml'

/** Word's unit of length for drawings. */
const EMUS_IN_PIXEL = 9525
const OFFICE = 'urn:schemas-microsoft-com:office:office'
/** mammoth drops a picture's size but keeps its description, so the size travels at its start. */
const CARRIED = /^rulewright-size (\d*) (left|right|);/

export function markPictureSizes(part: Element): void {
  for (const properties of descendantsOfAnyKind(part, 'docPr')) {
    const drawing = properties.parentNode as Element
    const width = Number(childAt(drawing, 'extent')?.getAttribute('cx')) / EMUS_IN_PIXEL
    const side = childAt(drawing, 'positionH', 'align')?.textContent
    const words = properties.getAttribute('descr')?.trim() || properties.getAttribute('title')
    properties.setAttribute('descr', carried(width, side, words))
  }
  // The older kind of picture has its size in a style.
  for (const picture of descendantsOfAnyKind(part, 'imagedata')) {
    const style = (picture.parentNode as Element).getAttribute('style') ?? ''
    const width = Number(pictureProperties(readAttributes(style)).width)
    const words = picture.getAttributeNS(OFFICE, 'title')
    picture.setAttributeNS(OFFICE, 'o:title', carried(width, undefined, words))
  }
}

function carried(width: number, side: string | null | undefined, words: string | null): string {
  const pixels = width >= 1 && width < 100_000 ? Math.round(width) : ''
  return `rulewright-size ${pixels} ${side === 'left' || side === 'right' ? side : ''};${words ?? ''}`
}

/** Writes a marked picture as an `img` with its size, and its content in a `data:` address. */
export const convertPicture = mammoth.images.imgElement(async (picture) => {
  const { altText = '' } = picture as { altText?: string }
  const [mark = '', width = '', align = ''] = CARRIED.exec(altText) ?? []
  const src = `data:${picture.contentType};base64,${await picture.readAsBase64String()}`
  return { src, alt: altText.slice(mark.length), width, align }
})
