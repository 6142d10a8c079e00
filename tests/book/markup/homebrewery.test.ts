import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, gridOf, lines, markupOf } from '../books'
import { brewed, callout, outlineOf, shown } from './shown'

describe('a brew', () => {
  it.each([
    [['{{monster,frame', '## Eel', '___', '*Small beast*', '___', '### Actions', 'Bite.', '}}']],
    [['___', '> ## Eel', '> *Small beast*', '> ___', '> ### Actions', '> Bite.']],
  ])('has a stat block for %j', (block) => {
    const markup = shown('# Sea', ...block, '', 'After.')
    expect(markup).toMatch(
      /^<aside dataCallout=statblock.*>Eel<.*<h3>Actions.*<\/aside><p>After.<\/p>$/,
    )
    expect(markup).not.toContain('<hr')
    expect(faultsOf(bookOf(lines('[[Eel]]', '', ...block)))).toEqual([])
  })

  it('leaves a rule and a quote alone in a book that is no brew', () => {
    expect(shown('One', '', '---', '> ## Song', '> La')).toContain('<hr></hr><blockquote>')
  })

  it.each([
    ['Ebb :: out\nFlood::in', '<strong>Ebb</strong> out<br></br><strong>Flood</strong> in'],
    ['Tide\n::out\n::in', '<strong>Tide</strong> out<br></br>in'],
    ['2^nd row^ of H^^2^^O', '2<sup>nd row</sup> of H<sub>2</sub>O'],
    ['{{pen {{color:red deep}} ink}}{wide} dries', 'deep ink dries'],
    [':-: Far:>>off', 'Far\u00a0\u00a0off'],
    [
      'Pay :ei_fire: {{fas,fa-plus}}',
      'Pay <small dataIcon>fire</small> <small dataIcon>plus</small>',
    ],
  ])('reads %j', (typed, markup) => expect(brewed(typed)).toBe(`<p>${markup}</p>`))

  it.each([
    [['{{wide', '| A | B |', '|-|-|', '| x | y |', '}}']],
    [['| A | B |', '|:--60%--|:-40%-:|', '| x | y |', '{wide}']],
    [["<div class='classTable wide'>", '##### Oars', '| A | B |', '|-|-|', '| x | y |', '</div>']],
  ])('keeps a table wide in %j', (typed) => {
    const book = bookOf(lines(...typed))
    expect(gridOf(book.tables[0])).toEqual([
      ['A', 'B'],
      ['x', 'y'],
    ])
    expect(markupOf(book)).toMatch(/^<table dataWide/)
  })

  it('shows every cell of a table whose header is too short', () => {
    const book = bookOf(
      lines('||', '|:--|:--|', '| Oar | Wood |', '| Net | Cord | Torn |', '\\page'),
    )
    expect(gridOf(book.tables[0]).slice(1)).toEqual([
      ['Oar', 'Wood', ''],
      ['Net', 'Cord', 'Torn'],
    ])
    expect(faultsOf(book)).toEqual([])
  })

  it('keeps a row of negative shares as data', () => {
    const { tables } = bookOf(lines('| A | B |', '|-|-|', '| -5% | -10% |', '| 1 | 2 | ', '\\page'))
    expect(gridOf(tables[0])[1]).toEqual(['-5%', '-10%'])
  })

  it('reads the Markdown on the line after a tag', () => {
    const footer = ["<div class='pageNumber auto'></div>", "<div class='footnote'>Part 1</div>"]
    const box = ["<div class='descriptive'>", '##### Fog', 'It *lifts*.', '</div>']
    const book = bookOf(lines('# A', '<br/>', ...box, ...footer, '\\page', '# B'))
    expect(outlineOf(book)).toEqual(['1 A', '1 B'])
    expect(markupOf(book)).toBe(callout('descriptive', 'Fog', '<p>It <em>lifts</em>.</p>'))
  })

  it('keeps its breaks, and links to its pages by number', () => {
    const contents = ['{{toc', '# Contents', '- [{{ A}}{{ 2}}](#p2)', '}}', '\\page']
    const text = ['# A', '[x](#p3) [y](#p4)', '```', '```', '\\page', 'More.', '\\page', '# B']
    const { sections, links } = bookOf(lines(...contents, ...text))
    expect(outlineOf({ sections })).toEqual(['1 A', '1 B'])
    expect(sections[0].breaks.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
      'page -1',
      'column 2',
      'page 4',
      'page 6',
    ])
    expect(links.map((link) => [link.targetSectionId, link.targetLine])).toEqual([
      [sections[0].id, 11],
      [sections[1].id, undefined],
    ])
  })

  it('makes one section of a cover', () => {
    const cover = ['{{frontCover}}', '{{logo ![](/logo.svg)}}', '', '# Salt', '## A voyage', '___']
    const book = bookOf(lines(...cover, '{{footnote', 'Row.', '}}', '\\page', '# Port'), {
      images: [],
    })
    expect(book.sections.map(({ title, cover }) => [title, cover])).toEqual([
      ['Salt', 'front'],
      ['Port', undefined],
    ])
    expect(markupOf(book)).toBe('<p dataSubtitle>A voyage</p><p>Row.</p>')
    expect(faultsOf(book)).toEqual([])
  })
})

describe('a brew’s variables', () => {
  it.each([
    [['[ship]: The *Grey* Gull', '', '$[ship] sails'], 'The <em>Grey</em> Gull sails'],
    [['$[who] rows', '', '[who]: $[rank] Ann', '[rank]: Mate'], 'Mate Ann rows'],
    [['$[n](4), $[n]($[n + 1]), $[floor(n / 2) * (1 + 2)]'], '4, 5, 6'],
    [['$[signed(3)] $[toRomans(14)] $[toChar(28)] $[HB_pageNumber]'], '+3 XIV AB 1'],
    [['[n]: 1', '', '`$[n]`'], '<code>$[n]</code>'],
  ])('fill in %j', (typed, markup) => expect(brewed(...typed)).toBe(`<p>${markup}</p>`))

  it('may hold a table, and leave the lines below in their place', () => {
    const book = bookOf(
      lines('[fees]:', '| A | B |', '|-|-|', '| 1 | 2 |', '', '# T', '$[fees]', '# U'),
    )
    expect(gridOf(book.tables[0])[1]).toEqual(['1', '2'])
    expect(book.sections.map(({ line }) => line)).toEqual([6, 8])
  })

  it('warn of a name that is never defined', () => {
    expect(faultsOf(bookOf(lines('$[ghost]', '\\page')))).toEqual([
      'rules.md:1 warning unshown-markup',
    ])
  })

  it('stop growing when each doubles the last', () => {
    const doubling = Array.from({ length: 60 }, (_, at) => `[v${at + 1}]: $[v${at}] $[v${at}]`)
    expect(brewed('[v0]: ha', ...doubling, '', 'End $[v1]')).toMatch(/^<p>End /)
  })
})
