import type { Paper } from '@core/host/contract'
import type { Printout } from './printout'

const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } }
const MARGIN = 13
/** Holds two lines of footer, and still leaves 12 mm clear. */
const BOTTOM_MARGIN = 20.5
const LONGEST_FOOTER_PART = 60

const pageStyle = new CSSStyleSheet()
document.adoptedStyleSheets = [pageStyle]

/** Sets the paper, colour, title and footer. Gives the size of what the margins leave, in mm. */
export async function setUpPage(
  { book, name }: Printout,
  paper: Paper,
): Promise<{ width: number; height: number }> {
  const { width, height } = PAPERS[paper]
  pageStyle.replaceSync(
    `@page { size: ${paper}; margin: ${MARGIN}mm ${MARGIN}mm ${BOTTOM_MARGIN}mm }`,
  )

  const root = document.documentElement
  root.lang = book.language ?? 'en'
  document.title = `${name || 'Character sheet'} – ${book.title}`
  const accent = book.accent && CSS.supports('color', book.accent) ? book.accent : null
  root.style.setProperty('--book-accent', accent)

  const footer = [name, book.title, book.version ? `version ${book.version}` : '']
    .filter(Boolean)
    .map(shortened)
    .join(' · ')
  // An escaped identifier is also a safe string: no quote, backslash or line break is left in it.
  root.style.setProperty('--footer', `"${CSS.escape(footer)}"`)
  // Margin boxes exist only while printing, which is too late to fetch their font.
  await document.fonts.load(`1em ${getComputedStyle(root).getPropertyValue('--sans')}`, footer)

  return { width: width - 2 * MARGIN, height: height - MARGIN - BOTTOM_MARGIN }
}

/** The masthead has the whole of it. */
function shortened(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')]
  const kept = letters.slice(0, LONGEST_FOOTER_PART).join('')
  return letters.length > LONGEST_FOOTER_PART ? `${kept}…` : kept
}
