import type { PrintPlan } from '@core/publish/sheet/model'
import { themeOf } from '@core/publish/theme/theme'
import { applyTheme } from '../../design/apply-theme'

const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const
const MARGIN = 13
/** Holds two lines of footer, and still leaves 12 mm clear. */
const BOTTOM_MARGIN = 20.5
const LONGEST_FOOTER_PART = 60

const pageStyle = new CSSStyleSheet()
document.adoptedStyleSheets.push(pageStyle)

interface PageSetup {
  /** Inside the margins, in mm. */
  width: number
  height: number
  landscape: boolean
}

/**
 * Sets the paper, theme and title, and gives each part a page named `part<index>` with its footer.
 */
export function setUpPage(plan: PrintPlan): PageSetup {
  const { book, paper, parts } = plan
  const landscape = parts.some((part) => 'landscape' in part && part.landscape)
  const [short, long] = PAPERS[paper]
  const [width, height] = landscape ? [long, short] : [short, long]
  const footers = parts.map(({ footer }) => footer.filter(Boolean).map(shortened).join(' · '))
  pageStyle.replaceSync(
    [
      `@page { size: ${paper} ${landscape ? 'landscape' : ''}; margin: ${MARGIN}mm ${MARGIN}mm ${BOTTOM_MARGIN}mm }`,
      // An escaped identifier is also a safe string: no quote, backslash or line break is left in it.
      ...footers.map(
        (text, index) => `@page part${index} { @bottom-left { content: "${CSS.escape(text)}" } }`,
      ),
    ].join('\n'),
  )

  const root = document.documentElement
  root.lang = book.language ?? 'en'
  document.title = plan.title
  applyTheme(themeOf(book))
  root.classList.toggle('ink-saving', plan.inkSaving === true)
  root.classList.toggle('fillable', plan.fillable === true)

  return { width: width - 2 * MARGIN, height: height - MARGIN - BOTTOM_MARGIN, landscape }
}

/** A footer may cut a long name short, since the sheet prints it in full. */
function shortened(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')]
  const kept = letters.slice(0, LONGEST_FOOTER_PART).join('')
  return letters.length > LONGEST_FOOTER_PART ? `${kept}…` : kept
}
