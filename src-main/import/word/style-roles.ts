import { countDropped, type Dropped } from '@core/writing/import/dropped'
import type { WordStyles } from './word-styles'
import { attributeOf, childAt, descendantsNamed } from './word-xml'

/** For mammoth. Each id is one that `applyStyles` gives, or that Word itself uses for the same. */
export const STYLE_MAP = [
  'p.Title => h1.title:fresh',
  'p.Subtitle => p:fresh > em',
  'p.Quote => blockquote > p:fresh',
  'p.RulewrightContents => !',
]

/** By a style's name, which stays English in a Word of any language. Its id does not. */
const ROLES: [name: RegExp, id: string][] = [
  [/^title$/i, 'Title'],
  [/^subtitle$/i, 'Subtitle'],
  [/^(?:toc|contents) (?:\d|heading)$/i, 'RulewrightContents'],
  [/^table ?caption$/i, 'TableCaption'],
  [/quot(?:e|ation)|^block ?text$|read.?aloud|^box(?:ed)? ?text$/i, 'Quote'],
  ...[1, 2, 3, 4, 5, 6].map((level): [RegExp, string] => [
    new RegExp(`^heading ${level}$`, 'i'),
    `Heading${level}`,
  ]),
]
/** A style that is based on the title's, as an author's line often is, only borrows its look. */
const INHERITED = /^(?:Heading|Quote)/
const CHARACTER_MARKS = ['b', 'i', 'strike', 'vertAlign']

/** mammoth knows a few styles by name, but not what any style says or is based on. */
export function applyStyles(part: Element, styles: WordStyles, dropped: Dropped): void {
  for (const paragraph of descendantsNamed(part, 'p')) {
    const style = childAt(paragraph, 'pPr', 'pStyle')
    const id = attributeOf(style)
    const role = roleOf(id, styles)
    const list = childAt(paragraph, 'pPr', 'numPr') ?? styles.setting(id, 'pPr', 'numPr')
    const isNumbered = (attributeOf(childAt(list, 'numId')) ?? '0') !== '0'
    if (!role || (role === 'Quote' && isNumbered)) continue
    style?.setAttributeNS(style.namespaceURI, `${style.prefix}:val`, role)
    if (role === 'RulewrightContents') dropped.contents = 1
    if (role === 'TableCaption') labelAsCaption(paragraph)
    if (role.startsWith('Heading') && isNumbered) countDropped(dropped, 'headingNumber')
  }
  for (const style of descendantsNamed(part, 'rStyle')) {
    const properties = style.parentNode as Element
    for (const name of CHARACTER_MARKS.filter((mark) => !childAt(properties, mark))) {
      const mark = styles.setting(attributeOf(style), 'rPr', name)
      if (mark) properties.appendChild(part.ownerDocument.importNode(mark, false))
    }
  }
}

/** The role of the style, or of the nearest one that it is based on. */
function roleOf(id: string | undefined, styles: WordStyles): string | undefined {
  for (const [distance, style] of styles.lineage(id).entries()) {
    const name = attributeOf(childAt(style, 'name')) ?? ''
    const level = Number(attributeOf(childAt(style, 'pPr', 'outlineLvl')))
    const [, role] = ROLES.find(([pattern]) => pattern.test(name)) ?? []
    if (role) return distance === 0 || INHERITED.test(role) ? role : undefined
    // Level 9 says that the style is body text.
    if (level >= 0) return level < 6 ? `Heading${level + 1}` : undefined
  }
  return undefined
}

function labelAsCaption(paragraph: Element): void {
  const [first] = descendantsNamed(paragraph, 't')
  const words = first?.textContent ?? ''
  if (first && !/^table\b/i.test(words)) first.textContent = `Table: ${words}`
}
