import { describe, expect, it } from 'vitest'
import { navigationOf, outsideMargins, typesetBook } from './pages'
import { one, prose, range, table } from './texts'

const paragraphs = (tag, count) =>
  range(count)
    .map((n) => `${tag}${n}x ${prose(4)}`)
    .join('\n\n')
const chapters = (texts) =>
  Object.fromEntries(texts.map((text, at) => [`${10 + at}.md`, `# Chapter${at}x\n\n${text}`]))
const HEADS = 'Vessel Tonnage Captain Harbour Cargoes Weather Verdict Remarks'.split(' ')
const wideTable = (length) =>
  table(
    HEADS,
    range(length).map((n) => HEADS.map((_, column) => `cell${column}n${n}`)),
  )

/** Where a text is first printed after the contents. */
function placeOf({ bodies }, text) {
  const page = bodies.findIndex((runs, at) => at > 1 && runs.some((r) => r.text.includes(text)))
  return { page, ...bodies[page].find((run) => run.text.includes(text)) }
}

/** How far down each of the two columns goes. */
function feetOf(runs) {
  const foot = (side) => Math.max(...runs.filter(side).map(({ y }) => y))
  return [foot(({ x }) => x < 290), foot(({ x }) => x >= 290)]
}

describe('planning pages', () => {
  it('levels the columns at the end of a chapter', async () => {
    const book = await typesetBook(one(paragraphs('Text', 34)))
    const [left, right] = feetOf(book.bodies[placeOf(book, 'Text1033x').page])
    expect(Math.abs(left - right)).toBeLessThan(65)
  })

  it('sets a wide table where it was written, under level columns', async () => {
    const text = [paragraphs('Above', 6), wideTable(4), paragraphs('Below', 2)].join('\n\n')
    const book = await typesetBook(one(text))
    const [first, fourth, top, end, next] = [
      ...['Above1000x', 'Above1003x', 'cell0n1000', 'cell0n1003', 'Below1000x'],
    ].map((part) => placeOf(book, part))
    expect(fourth.y).toBeCloseTo(first.y, 0)
    expect(top.y - first.y).toBeLessThan(230)
    expect(next.y - end.y).toBeGreaterThan(0)
    expect(next.y - end.y).toBeLessThan(40)
  })

  it.each(['a4', 'letter', 'a5'])('leaves no page of short chapters bare on %s', async (paper) => {
    const texts = [25, 3, 27, 1, 12, 24, 26].map((count, at) => paragraphs(`C${at}n`, count))
    const book = await typesetBook(
      chapters([`${texts[0]}\n\n${wideTable(30)}`, ...texts.slice(1)]),
      {
        paper,
      },
    )
    const pages = book.bodies.slice(2, placeOf(book, 'C6n1025x').page)
    const depths = pages.map((runs) => Math.max(...runs.map(({ y }) => y)) / book.shape.height)
    expect(Math.min(...depths)).toBeGreaterThan(0.5)
    expect(outsideMargins(book)).toEqual([])
    for (const at of texts.keys()) {
      expect(placeOf(book, `Chapter${at}x`).page).toBe(placeOf(book, `C${at}n1000x`).page)
    }
  })

  it('opens a page for each chapter when they are long', async () => {
    const book = await typesetBook(chapters([paragraphs('A', 80), paragraphs('B', 80)]))
    expect(placeOf(book, 'Chapter1x').page).toBe(placeOf(book, 'A1079x').page + 1)
  })

  it('keeps counting in a numbered list that it cuts between columns', async () => {
    const book = await typesetBook(
      one(
        range(20)
          .map((n) => `1. Step${n}x`)
          .join('\n'),
      ),
    )
    expect(placeOf(book, 'Step1019x').x).toBeGreaterThan(290)
    expect(book.text).toContain('20. Step1019x')
  })

  it('keeps a line that ends in a colon with what it introduces', async () => {
    const rows = range(8).map((n) => [`row${n}x`, 'Rope'])
    const text = `${prose(6)}\n\nThe stores are these:\n\n${table(['Item', 'Stuff'], rows)}`
    const book = await typesetBook(one(text))
    expect(placeOf(book, 'The stores').x).toBeGreaterThan(290)
  })

  it('is not held up by thousands of blocks that print nothing', async () => {
    const book = await typesetBook(one(`First.\n\n${'<ul></ul>\n\n'.repeat(4000)}Last.`))
    expect(book.pagesWith('Last.')).toHaveLength(1)
  })

  it('keeps figures clear of the text in the next column', async () => {
    const book = await typesetBook(one('| Cost | Goods |\n| --: | --- |\n| 907 | Hemp |'))
    const [figure, text] = [placeOf(book, '907'), placeOf(book, 'Hemp')]
    expect(text.x - figure.x - figure.width).toBeGreaterThan(15)
  })

  it('levels the columns of the contents', async () => {
    const parts = range(5).map((n) => `## Part${n}x\n\nText.`)
    const book = await typesetBook(chapters(range(10).map(() => parts.join('\n\n'))))
    const [left, right] = feetOf(book.bodies[1])
    expect(Math.abs(left - right)).toBeLessThan(100)
  })
})

describe('a chapter that Typst breaks itself', () => {
  it.each([4, 120])('has its wide table of %i rows across the page', async (length) => {
    const book = await typesetBook(one(`Early.[^a]\n\n${wideTable(length)}\n\n[^a]: Cod.`))
    for (const n of range(length)) expect(placeOf(book, `cell7n${n}`).x).toBeGreaterThan(400)
    expect(outsideMargins(book)).toEqual([])
  })

  it('starts each cell of a floating table at the top of its row', async () => {
    const row = ['First1x', `Long2x ${prose(3)}`, ...HEADS.slice(2)]
    const book = await typesetBook(
      one(`Early.[^a]\n\n${table(HEADS, [row])}\n\n## Next\n\n[^a]: Cod.`),
    )
    expect(placeOf(book, 'First1x').y).toBeCloseTo(placeOf(book, 'Long2x').y, 0)
  })
})

describe('what leads to a wide table in a chapter that Typst breaks itself', () => {
  const flowed = (text) => typesetBook(one(`${text}\n\n[^a]: Cod.`))

  it.each([4, 120])('stands just above %i rows', async (length) => {
    const leads = '## Boats1x\n\n### Prices1x\n\nThese are sold:'
    const book = await flowed(`Early.[^a]\n\n${leads}\n\n${wideTable(length)}\n\n## Next\n\nLate.`)
    const [heading, top] = [placeOf(book, 'Boats1x'), placeOf(book, 'cell0n1000')]
    expect(heading.page).toBe(top.page)
    expect(top.y - heading.y).toBeGreaterThan(0)
    expect(top.y - heading.y).toBeLessThan(100)
  })

  it('stays above its own subsections', async () => {
    const book = await flowed(`## Boats1x\n\n${wideTable(4)}\n\n### Punts1x\n\nLate.[^a]`)
    expect(placeOf(book, 'Boats1x').y).toBeLessThan(placeOf(book, 'Punts1x').y)
  })

  it('may be the title of the chapter', async () => {
    const book = await flowed(`${wideTable(120)}\n\nLate.[^a]`)
    expect(placeOf(book, 'cell0n1000').page).toBe(placeOf(book, 'Tides').page)
  })

  it('keeps its footnote', async () => {
    const book = await flowed(`## Boats\n\nThese[^a] are sold:\n\n${wideTable(4)}`)
    expect(book.text).toContain('Cod.')
  })
})

describe('a table’s footnotes', () => {
  it.each([
    { paper: 'a4', length: 4 },
    { paper: 'a4', length: 120 },
    { paper: 'a5', length: 120 },
  ])('are printed once, under $length rows on $paper', async ({ paper, length }) => {
    const noted = wideTable(length).replace('Vessel', '$&[^b]').replace('cell1n1000', '$&[^c]')
    const text = `Early.[^a]\n\n${noted}\n\n[^a]: Cod.\n\n[^b]: Hake1x.\n\n[^c]: Ling1x.`
    const book = await typesetBook(one(text), { paper })
    expect(book.text.match(/Hake1x|Ling1x/g)).toEqual(['Hake1x', 'Ling1x'])
    const [last, note] = [placeOf(book, `cell0n${999 + length}`), placeOf(book, 'Hake1x')]
    expect(note.page).toBe(last.page)
    expect(note.y).toBeGreaterThan(last.y)
  })
})

describe('a heading', () => {
  const TOWER = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="1600"/>'

  it.each([
    { paper: 'a4', after: '\n\n' },
    { paper: 'a5', after: '\n\n' },
    { paper: 'a4', after: '\n' },
  ])('stays with a picture taller than the page on $paper', async ({ paper, after }) => {
    const text = `${prose(9)}\n\n## Tower1x\n\n![A tower](tower.svg)${after}Caption1x`
    const book = await typesetBook({ ...one(text), 'tower.svg': TOWER }, { paper })
    const { roles } = await navigationOf(book.pdf)
    expect(roles[placeOf(book, 'Tower1x').page]).toContain('Figure')
    expect(outsideMargins(book)).toEqual([])
  })

  it('stays with its text across a rule', async () => {
    const book = await typesetBook(one(`## Boats1x\n\n---\n\nText1x ${prose(9)}`))
    expect(placeOf(book, 'Text1x').y).toBeGreaterThan(placeOf(book, 'Boats1x').y + 20)
  })
})

it('gives sentences more than a word a line in a table of many columns on A5', async () => {
  const heads = 'Boat Crew Speed Cargo Cost Draught Maker Notes'.split(' ')
  const row = ['Punt', '2', 'Sluggish', 'Stone', 'Pennies', 'Shallow', 'Boatyard']
  const text = table(heads, [[...row, `First1x ${prose(3)} Last1x`]])
  const book = await typesetBook(one(text), { paper: 'a5' })
  expect(placeOf(book, 'Last1x').y - placeOf(book, 'First1x').y).toBeLessThan(55)
})

it('shrinks a map drawn in letters, and keeps its lines whole and in place', async () => {
  const lines = [`West1x ${'- '.repeat(25)}East1x`, `${' '.repeat(57)}Quay1x`]
  const book = await typesetBook(one(`${prose(9)}\n\n~~~\n${lines.join('\n')}\n~~~`))
  const [west, east, quay] = ['West1x', 'East1x', 'Quay1x'].map((part) => placeOf(book, part))
  expect(east.y).toBe(west.y)
  expect(quay.x + quay.width).toBeCloseTo(east.x + east.width, 0)
})

describe('terms that link themselves', () => {
  it.each([10, 1001])('are links in a book of %i sections', async (sections) => {
    const book = await typesetBook({
      'a.md': '# Ships\n\nMind the Keel Stone. See [[Storms]].',
      'b.md': `# Storms\n\n${paragraphs('Text', 30)}\n\n## Glossary\n\n- **Keel Stone**: The spine.\n- **Mast**: A pole.`,
      'c.md': `# Ports\n\n${range(sections)
        .map((n) => `#### Port${n}`)
        .join('\n\nA quay.\n\n')}`,
    })
    const found = (await navigationOf(book.pdf)).links[book.pagesWith('Mind the')[0] - 1]
    const [defined, storms] = [book.pagesWith('The spine')[0], book.pagesWith('Text1000x')[0]]
    expect([...new Set(found)]).toEqual([defined, storms])
    expect(book.text).toContain(`Keel Stone, ${defined}`)
  })
})
