import { describe, expect, it } from 'vitest'
import { bookOf, faultsOf, gridOf, lines } from '../books'
import { callout, outlineOf, shown } from './shown'

describe("other tools' boxes", () => {
  it.each([
    [['```ad-tip', 'collapse: open', 'title: Low tide', 'Walk **out**.', '```']],
    [['~~~admonish tip title="Low tide"', 'Walk **out**.', '~~~']],
    [['```{tip} Low tide', 'Walk **out**.', '```']],
    [['!!! tip "Low tide"', '    Walk **out**.']],
    [['???+ tip inline end "Low tide"', '', '\tWalk **out**.']],
    [[':::tip[Low tide]', 'Walk **out**.', ':::']],
    [['::: tip Low tide', 'Walk **out**.', ':::']],
    [['::: {.callout-tip title="Low tide"}', 'Walk **out**.', ':::']],
    [['/// tip | Low tide', 'Walk **out**.', '///']],
    [['{% hint style="tip" %}', '### Low tide', 'Walk **out**.', '{% endhint %}']],
    [['> [!tip] ### Low tide', '> Walk **out**.']],
  ])('read %j', (box) => {
    expect(shown(...box, '', 'After.')).toBe(
      `${callout('tip', 'Low tide', '<p>Walk <strong>out</strong>.</p>')}<p>After.</p>`,
    )
  })

  it.each([
    [['```ad-gm', 'Wolf.', '```']],
    [['```gm', 'Wolf.', '```']],
    [[':::gm', 'Wolf.', ':::']],
    [['!!! gm', '    Wolf.']],
  ])('show %j to the GM as her callout', (box) => {
    expect(shown(...box)).toBe(callout('gm dataUntitled', 'For the GM', '<p>Wolf.</p>'))
  })

  it('stand inside each other, and hold code', () => {
    const inner = ['::: tip B', '!!! note "C"', '    ```', '    x', '    ```', ':::']
    const code = '<pre><code>x\n</code></pre>'
    expect(shown('````ad-note', 'title: A', ...inner, '````')).toBe(
      callout('note', 'A', callout('tip', 'B', callout('note', 'C', code))),
    )
  })

  it('keep the lines of their tables, rules and links', () => {
    const body = ['| A | B |', '|-|-|', '| 1 | 2 |', '', '```rules', 'let X = 1', '```']
    const book = bookOf(lines('# T', '!!! note "See [[Nowhere]]"', ...body.map((l) => `    ${l}`)))
    expect([book.tables[0].line, book.rulesBlocks[0].line]).toEqual([3, 8])
    expect(book.diagnostics).toMatchObject([{ code: 'dead-link', line: 2, column: 15 }])
  })

  it('hold their headings when closed, and end at the next heading when not', () => {
    const box = ['# A', '::: note', '## Title', 'x', '## Inner', 'y']
    expect(outlineOf(bookOf(lines(...box, ':::', '# B')))).toEqual(['1 A', '1 B'])
    expect(outlineOf(bookOf(lines(...box, '# B')))).toEqual(['1 A', '2 Inner', '1 B'])
  })

  it('draw no box for a fence that only arranges its content', () => {
    expect(shown('::: columns', '::: column', 'One', ':::', ':::')).toBe('<p>One</p>')
  })

  it('show each of MkDocs’ tabs under its name', () => {
    expect(shown('=== "Day"', '    Sun', '=== "Night"', '    Moon')).toBe(
      callout('tab', 'Day', '<p>Sun</p>') + callout('tab', 'Night', '<p>Moon</p>'),
    )
  })

  it('read a list of definitions as terms', () => {
    const book = bookOf(
      lines('Ebb', ':   Water leaves.', '', '    Slowly.', '', 'Flood', ': It returns.'),
    )
    expect(gridOf(book.tables[0]).slice(1)).toEqual([
      ['Ebb', 'Water leaves. Slowly.'],
      ['Flood', 'It returns.'],
    ])
    expect(faultsOf(book)).toEqual([])
  })
})

describe('pictures', () => {
  it.each([
    ['![[a.png|16]]', 'width=16'],
    ['![[a.png|Oar|right|30x20]]', 'alt=Oar dataFloat=right width=30 height=20'],
    ['![Oar|16](a.png)', 'alt=Oar width=16'],
    ['![](a.png){width:2cm,position:absolute}', 'width=76 dataPlaced'],
    ['![](a.png) {height:12px}', 'height=12'],
    ['![](a.png){ width="30%" align=left }', 'dataPercent=30 dataFloat=left'],
    ['![](a.png){: width="40" }', 'width=40'],
    ['<img src="a.png" style="width: 50%; float: right">', 'dataPercent=50 dataFloat=right'],
    ['Spend one ![](a.png) to row.', 'dataIcon'],
  ])('keep the size of %s', (typed, kept) => {
    expect(shown(typed)).toContain(`${kept} dataBookPath=a.png`)
    expect(shown(typed)).not.toMatch(/[{}|]/)
  })
})

describe('marks among words', () => {
  it.each([
    ['==**Cold** iron== cuts', '<mark><strong>Cold</strong> iron</mark> cuts'],
    ['**==Cold==**', '<strong><mark>Cold</mark></strong>'],
    ['{++new++} {--old--} {==seen==}', '<ins>new</ins> <del>old</del> <mark>seen</mark>'],
    ['3^rd^ H~2~O ^^key^^', '3<sup>rd</sup> H<sub>2</sub>O <u>key</u>'],
    ['x^2+y^2 and a==b or c==d', 'x^2+y^2 and a==b or c==d'],
    ['Press ++ctrl+k++ in C++', 'Press <kbd>Ctrl+K</kbd> in C++'],
    ['[Small]{.smallcaps} print {n=2}', 'Small print {n=2}'],
    ['Roll :game_die: at 10:30:15 :no_such:', 'Roll 🎲 at 10:30:15 :no_such:'],
    ['From $5 to $10', 'From $5 to $10'],
  ])('read %s', (typed, markup) => expect(shown(typed)).toBe(`<p>${markup}</p>`))
})

it('warns once of each kind of markup that it cannot show, and counts the rest', () => {
  const query = ['```dataview', 'LIST', '```']
  const book = bookOf({
    'a.md': lines(...query, '`$= dv.pages()` :material-sword: :fas_dragon:', '![[song.mp3]]'),
    'b.md': lines(...query, '$$', '\\frac{a}{b}', '$$', '', '<% tp.date.now() %>'),
  })
  expect(faultsOf(book)).toEqual(
    ['a.md:1', 'a.md:4', 'a.md:5', 'b.md:4', 'b.md:8'].map((at) => `${at} warning unshown-markup`),
  )
  expect(book.diagnostics[0].message).toMatch(/^A query .* 2 more like it\.$/)
  expect(book.values).toEqual([])
})
