import type { BookInfo } from '../../book/model'

/** Font families, best first. A letter that one lacks is taken from the next. */
export type FontStack = string[]

/** Hex colours for a light and a dark screen. Paper takes the light one. */
export type ColourPair = [light: string, dark: string]

/** How a book looks, in the reader, on its site, on a sheet and as a PDF. */
export interface Theme {
  /** Each output darkens or lightens it as far as it must to be legible. */
  accent: string
  /** The lettering on the cover, whose ground is the accent. */
  coverInk: string
  /** Each is also a CSS variable of the same name. */
  colours: Record<
    'surface' | 'ink' | 'ink-soft' | 'line-strong' | 'danger' | 'warning' | 'secret',
    ColourPair
  >
  /** Variable fonts, which are small to download. */
  screenFonts: Record<'text' | 'ui' | 'code', FontStack>
  /** Static fonts, as a PDF needs. `label` is for tables, boxes and captions. */
  paperFonts: Record<'text' | 'heading' | 'label' | 'code', FontStack>
  /** The size in the book's PDF of its text, and of each level of heading, in points. */
  sizes: { text: number; headings: number[] }
}

const DEFAULT_THEME: Theme = {
  accent: '#35597a',
  coverInk: '#f3e5c4',
  colours: {
    surface: ['#fcfaf6', '#1c1a19'],
    ink: ['#25211d', '#e9e3da'],
    'ink-soft': ['#554e46', '#bdb5aa'],
    'line-strong': ['#c2b8a8', '#57514b'],
    danger: ['#b3260f', '#ff8f70'],
    warning: ['#855600', '#e6b85c'],
    secret: ['#69449b', '#c2a6ec'],
  },
  screenFonts: {
    text: ['Source Serif 4 Variable', 'Georgia', 'serif'],
    ui: ['Source Sans 3 Variable', 'system-ui', 'sans-serif'],
    code: ['ui-monospace', 'SF Mono', 'Cascadia Mono', 'Consolas', 'DejaVu Sans Mono', 'monospace'],
  },
  paperFonts: {
    text: ['Libertinus Serif', 'Source Sans 3'],
    heading: ['Alegreya', 'Libertinus Serif'],
    label: ['Source Sans 3', 'Libertinus Serif'],
    code: ['DejaVu Sans Mono'],
  },
  sizes: { text: 10, headings: [28, 17, 13, 11, 10, 10] },
}

/** The theme that a book's settings ask for. With no book, it is the app's own. */
export function themeOf(info?: Pick<BookInfo, 'accent'>): Theme {
  return { ...DEFAULT_THEME, accent: info?.accent ?? DEFAULT_THEME.accent }
}
