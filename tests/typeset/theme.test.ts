import { describe, expect, it, vi } from 'vitest'
import { bookOf } from '../book/books'
import { siteOf } from '../site/pages'
import { outsideMargins, typesetBook } from './pages'
import { one, prose, range, table } from './texts'

// Only one theme is shipped, so these tests swap it for one whose narrow letters are twice as wide.
vi.mock('@core/publish/theme/theme', async (original) => {
  const { themeOf } = await original<typeof import('@core/publish/theme/theme')>()
  const wide = ['DejaVu Sans Mono']
  return {
    themeOf: (info) => ({
      ...themeOf(info),
      screenFonts: { text: [...wide, 'serif'], ui: wide, code: wide },
      paperFonts: { text: wide, heading: wide, label: wide, code: wide },
      sizes: { text: 12, headings: [30, 20, 16, 14, 12, 12] },
    }),
  }
})

describe('another theme', () => {
  it('sets the book in its fonts and sizes', async () => {
    const { bodies } = await typesetBook(one('iiiiiiiiii\n\n## llllllllll'), { chapter: 0 })
    const widthOf = (letter) => bodies[0].find(({ text }) => text === letter.repeat(10)).width
    // Each letter of that font is 0.602 em wide.
    expect(widthOf('i')).toBeCloseTo(6.02 * 12, 0)
    expect(widthOf('l')).toBeCloseTo(6.02 * 20, 0)
  })

  it.each(['a4', 'a5'])('keeps its wider letters inside the margins on %s', async (paper) => {
    const long = 'il'.repeat(30)
    const rows = range(40).map((n) => [`fill${n}`, 'illicit', prose(1), 'little'])
    const blocks = [`## ${long}`, long, `> [!note]\n> ${long}`, table(['A', 'B'], [[long, long]])]
    const text = [...blocks, table(['A', 'B', 'C', 'D'], rows), ...range(40).map(() => prose(4))]
    const book = await typesetBook(one(text.join('\n\n')), { paper })
    expect(outsideMargins(book)).toEqual([])
    expect(book.text.match(/illicit/g)).toHaveLength(40)
  })

  it('gives a site its fonts, and the book’s own accent', () => {
    const site = siteOf(bookOf("---\naccent: '#8a2b3c'\n---\n# Tides"))
    expect(site.get('index.html')).toContain('href="assets/theme.css"')
    expect(site.get('assets/theme.css')).toContain('--font-text: "DejaVu Sans Mono", serif;')
    expect(site.get('assets/theme.css')).toContain('--book-accent: #8a2b3c;')
  })
})
