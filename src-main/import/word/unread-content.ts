import { countDropped, type Dropped } from '@core/writing/import/dropped'
import { ancestorNamed, attributeOf, childAt, descendantsNamed } from './word-xml'
import { descendantsOfAnyKind, isOn } from './word-xml'

/** Counts what a part shows in Word, and a book will not. Hidden text has been taken out of it. */
export function countUnread(part: Element, dropped: Dropped): void {
  const all = (name: string): Element[] => descendantsOfAnyKind(part, name)
  countDropped(dropped, 'equation', all('oMath').length)
  countDropped(dropped, 'media', all('OLEObject').length + all('altChunk').length)
  const drawings = all('graphicData').filter(
    (drawing) => !childAt(drawing, 'pic') && descendantsOfAnyKind(drawing, 't').length === 0,
  )
  countDropped(dropped, 'drawing', drawings.length)
  // Word cuts one stretch of styled words into several runs.
  let wasStyled = false
  for (const run of descendantsNamed(part, 'r').filter((each) => childAt(each, 't'))) {
    const isStyled = hasLostStyle(run)
    if (isStyled && !wasStyled) countDropped(dropped, 'styling')
    wasStyled = isStyled
  }
}

function hasLostStyle(run: Element): boolean {
  // A link is coloured and underlined in the book too.
  if (ancestorNamed(run, 'hyperlink')) return false
  const isSet = (name: string): boolean =>
    !/^(?:none|auto|000000)$/.test(attributeOf(childAt(run, 'rPr', name)) ?? 'none')
  return ['u', 'color', 'highlight'].some(isSet) || isOn(childAt(run, 'rPr', 'smallCaps'))
}
