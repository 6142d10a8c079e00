import { PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib'
import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { navigationOf, outsideMargins, typesetBook } from './pages'
import { one, prose, range, table } from './texts'

const count = (text, part) => text.split(part).length - 1
const SQUARE = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><rect width="90" height="40"/></svg>`

describe('flowing text', () => {
  it.each(['a4', 'letter', 'a5'])('prints every row and sentence once on %s', async (paper) => {
    const rows = range(120).map((n) => [`row${n}x`, 'Rope'])
    const sentences = range(450).map((n) => `The tide s${n}x comes in at dusk.`)
    const text = `${table(['Item', 'Stuff'], rows)}\n\n${sentences.join(' ')}`
    const book = await typesetBook(one(text), { paper })
    const tags = [...range(120).map((n) => `row${n}x`), ...range(450).map((n) => `s${n}x`)]
    const body = book.pages.slice(2, book.pagesWith('Index').at(-1) - 1)
    const printed = body.map(({ text }) => text).join(' ')
    expect(tags.filter((tag) => count(printed, tag) !== 1)).toEqual([])
    expect(outsideMargins(book)).toEqual([])
    for (const { text } of body.filter(({ text }) => /row\d/.test(text))) {
      expect(text).toContain('Item Stuff')
    }
    const starts = book.bodies[book.pagesWith('s1200x')[0] - 1].filter(({ width }) => width > 200)
    expect(new Set(starts.map(({ x }) => Math.round(x))).size).toBe(paper === 'a5' ? 1 : 2)
  })

  it.each([4, 120])('sets a wide table of %i rows across both columns', async (length) => {
    const heads = 'Vessel Tonnage Captain Harbour Cargoes Weather Verdict Remarks'.split(' ')
    const rows = range(length).map((n) => heads.map((_, column) => `cell${column}n${n}`))
    const book = await typesetBook(
      one(`${prose(9)}\n\n## Fleet\n\n${table(heads, rows)}\n\nAfter.`),
    )
    for (const n of range(length)) {
      const { runs, text } = book.pages[book.pagesWith(`cell7n${n}`)[0] - 1]
      expect(runs.find((run) => run.text.includes(`cell7n${n}`)).x).toBeGreaterThan(400)
      expect(text).toContain(heads.join(' '))
    }
    expect(book.pagesWith('Fleet')).toContain(book.pagesWith('cell7n1000')[0])
    expect(outsideMargins(book)).toEqual([])
  })

  it('never ends a column with a heading', async () => {
    const sections = range(90).map((n) => `## Head${n}\n\nText${n}. ${prose(n % 7)}`)
    const { bodies } = await typesetBook(one(sections.join('\n\n')), { chapter: 0 })
    for (const n of range(90)) {
      const runs = bodies.find((page) => page.some(({ text }) => text === `Head${n}`))
      const [head, text] = [`Head${n}`, `Text${n}`].map((s) =>
        runs.find((r) => r.text.startsWith(s)),
      )
      expect(text.x).toBeCloseTo(head.x, 0)
    }
  })

  it('keeps long words, deep nesting and odd tables inside the margins', async () => {
    const long = 'W'.repeat(90)
    const many = range(30).map((n) => `column${n}`)
    const book = await typesetBook(
      one(`## ${long}\n\n${long} \`${long}\`\n\n    ${long}\n\n${'> '.repeat(60)}deepest\n\n${'- '.repeat(30)}lowest
\n${table(many, [many])}\n\n${table(['A', 'B'], [[long, prose(300)]])}\n\n${'<b><i>'.repeat(40)}boldest
\n<table><tr><th rowspan=9>tall<th>b<tr><td colspan=99>broad<tr></table>\n\n<table></table>`),
      { paper: 'a5' },
    )
    expect(outsideMargins(book)).toEqual([])
    for (const word of ['deepest', 'lowest', 'boldest', 'tall', 'broad']) {
      expect(book.text).toContain(word)
    }
  })

  it('prints what looks like Typst as it was typed, wherever it stands', async () => {
    const typed = String.raw`#panic("x") $a$ @b <c> \n "d" 'e' ] // f -- ~`
    const escaped = typed.replace(/[^\w ]/g, '\\$&')
    const quoted = JSON.stringify(typed)
    const { pages, text } = await typesetBook({
      'book.md': `---\ntitle: ${quoted}\ncredits: ${quoted}\n---\n# T\n\n## ${escaped}\n\n${escaped}
\n- ${escaped}\n\n> [!note] ${escaped}\n> ${escaped}\n\n${table([escaped], [[escaped]])}\n\n\`\`\`\n${typed}\n\`\`\`
\n[a](https://example.org/"#panic()) ![${escaped}](none.png)`,
    })
    const bare = (words) => words.replaceAll(' ', '')
    expect(pages.slice(0, 4).map((page) => count(bare(page.text), bare(typed)))).toEqual([
      1, 2, 1, 9,
    ])
    expect(text).toContain(typed)
  })
})

it.each(['', '- ', '> '])('tags bold and italics in a block that opens with "%s"', async (mark) => {
  const { pdf } = await typesetBook(one(`${mark}A **bold**, *leaning* and *sly* word.`), {
    chapter: 0,
  })
  // pdf.js reports both tags as the Span that they are mapped to.
  const tags = (await PDFDocument.load(pdf)).context
    .enumerateIndirectObjects()
    .map(([, object]) => object instanceof PDFDict && String(object.get(PDFName.of('S'))))
  expect(['/Strong', '/Em'].map((name) => tags.filter((tag) => tag === name).length)).toEqual([
    1, 2,
  ])
})

describe('page numbers', () => {
  const parts = range(150).map(
    (n) => `## ${n % 100 === 20 ? 'Twin' : `Part${n}x`}\n\nText${n}x ${prose(6)}`,
  )
  const files = (front) => ({
    'a.md': `# Opening\n\n${front}\n\nSee [[Part1140x]], [[Nowhere]] and [MoEP: Sidereals, p191].`,
    'b.md': `# Body\n\n${parts.join('\n\n')}`,
  })

  it.each([0, 200])('are right with %i sentences added at the front', async (added) => {
    const book = await typesetBook(files(prose(added)))
    const { bookmarks, links } = await navigationOf(book.pdf)
    const pages = range(150).map((n) => book.pagesWith(`Text${n}x`)[0])
    const [opening] = book.pagesWith('MoEP')
    const listed = (from, to) =>
      book.pages
        .slice(from, to)
        .map(({ text }) => text)
        .join(' ')
    const numbers = (text, form) => [...text.matchAll(form)].map(([, page]) => Number(page))

    expect(numbers(listed(1, opening - 1), /(?:Part\d+x|Twin) (\d+)/g)).toEqual(pages)
    expect(bookmarks.filter(([title]) => /^Part|Twin/.test(title)).map(([, n]) => n)).toEqual(pages)
    expect(book.text).toContain(
      `Part1140x (p. ${pages[140]}), Nowhere and [MoEP: Sidereals, p191].`,
    )
    expect(new Set(links[opening - 1])).toEqual(new Set([pages[140]]))
    const index = listed(pages.at(-1))
    expect(numbers(index, /Part\d+x, (\d+)/g)).toEqual(pages.filter((_, n) => n % 100 !== 20))
    expect(index).toContain(`Twin, ${pages[20]}, ${pages[120]}`)
  })

  it('index a term where it stands, with sub-entries, aliases and its definition in bold', async () => {
    const book = await typesetBook({
      'a.md': `---\naliases: [Boats]\n---\n# Ships\n\n## Hulls\n\n${prose(300)}\n\n- **Keel**: The spine.\n- **Mast**: A pole.`,
      'b.md': '# Storms\n\n## Hulls\n\nThey crack.',
    })
    const { text, runs } = book.pages.at(-1)
    const [first, second] = [book.pagesWith('The tide')[0], book.pagesWith('They crack')[0]]
    expect(text).toContain(`Keel, ${book.pagesWith('The spine')[0]}`)
    expect(text).toContain('Boats, see Ships')
    expect(text).toContain(`Ships, ${first} Hulls, ${first}`)
    const at = runs.findIndex((run) => run.text.startsWith('Hulls'))
    const [name, defining, , other] = runs.slice(at)
    expect([defining.text, other.text]).toEqual([`${first}`, `${second}`])
    expect(defining.font).not.toBe(name.font)
    expect(other.font).toBe(name.font)
  })
})

describe('what a book holds', () => {
  it('puts a footnote at the foot of the page that calls it, once', async () => {
    const book = await typesetBook(
      one(`Early.[^a] Again.[^a]\n\n${prose(300)}\n\n[^a]: Salted cod.[^a]\n\n[^b]: Never called.`),
      { withGm: true },
    )
    expect(book.pagesWith('Salted cod')).toEqual(book.pagesWith('Early'))
    expect(count(book.text, 'Salted cod')).toBe(1)
    expect(book.text).toContain('Never called')
  })

  it('leaves out rules blocks and notes for the GM until they are asked for', async () => {
    const files = one(
      'Pay `Toll = 3 * 4` coins.\n\n```rules\nlet Fee = Toll\n```\n\n> [!gm]\n> A spy.',
    )
    const { text } = await typesetBook(files)
    expect(text).toContain('Pay 12 coins.')
    expect(text).not.toMatch(/spy|let Fee/)
    const full = await typesetBook(files, { withRules: true, withGm: true })
    expect(full.text).toMatch(/let Fee = Toll.*A spy/)
  })

  it('loses only a broken picture, and names it', async () => {
    const book = await typesetBook({
      'book.md': `---\ncover: good.svg\n---\n# Art\n\n![Torn](bad.png)\n\n${prose(200)}\n\n![Fine](good.svg)`,
      'bad.png': 'not a picture',
      'good.svg': SQUARE,
    })
    expect(book.warnings).toEqual([expect.stringContaining('"bad.png" was left out')])
    expect(book.text).toContain('[Torn]')
    const { roles } = await navigationOf(book.pdf)
    expect(roles[book.pagesWith('The tide').at(-1) - 1]).toContain('Figure')
  })

  it('takes no cover from outside its folder', async () => {
    const folder = temporaryFolder({
      'b/book.md': '---\ncover: ../x.svg\n---\n# A',
      'x.svg': SQUARE,
    })
    expect((await typesetBook(`${folder}/b`)).warnings).toEqual([expect.stringContaining('x.svg')])
  })

  it('prints house rules with their base’s text and pictures', async () => {
    const folder = temporaryFolder({
      'base/book.md': '---\nid: base\n---\n# Tolls\n\nPay `Toll = 3`.\n\n![Gate](gate.svg)',
      'base/gate.svg': SQUARE,
      'house/book.md': '---\nid: house\nextends: base\n---\n# Ours\n\nNow `Toll = 5`.',
    })
    const book = await typesetBook(`${folder}/house`)
    expect(book.text).toContain('Pay 5.')
    expect(book.warnings).toEqual([])
    expect((await navigationOf(book.pdf)).roles.flat()).toContain('Figure')
  })

  it('reports the characters that no font has, and no others', async () => {
    const { warnings } = await typesetBook(one('Ünï Жук − × ● → \u{10fffd}'))
    expect(warnings).toEqual([expect.stringContaining('has \u{10fffd} (U+10FFFD). ')])
  })

  it('takes its labels from its language', async () => {
    const { text } = await typesetBook({
      'book.md': '---\nlanguage: de\n---\n# Meer\n\n[[Ebbe]]\n\n# Ebbe',
    })
    expect(text).toMatch(/Inhaltsverzeichnis.*Ebbe \(S\. 3\).*Register/)
  })

  it('has a cover and contents even with no text', async () => {
    expect((await typesetBook({ 'book.md': '---\ntitle: Empty\n---\n' })).text).toMatch(/^Empty/)
  })
})
