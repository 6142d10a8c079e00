import { parseInlineValue } from '@core/book/inline-value'
import { describe, expect, it } from 'vitest'
import { bookOf, lines, markupOf } from './books'

const shown = (...text) => markupOf(bookOf(lines(...text)))

describe('inline values', () => {
  it.each([
    ['Bonus points = 15', { name: 'Bonus points', formula: '15' }],
    ['HP=5', { name: 'HP', formula: '5' }],
    ["Ship's Wheel 2 = A >= 1", { name: "Ship's Wheel 2", formula: 'A >= 1' }],
    ['魔力 = 3', { name: '魔力', formula: '3' }],
    [' =Ranks[Noble].Pips ', { formula: 'Ranks[Noble].Pips' }],
  ])('read %s', (code, value) => expect(parseInlineValue(code)).toEqual(value))

  it.each([
    'x = 5',
    'é = 5',
    'a == b',
    'A == B',
    'A >= 1',
    '=>',
    '=',
    'A = ',
    'PATH=/bin',
    '1 = 1',
  ])('leave %s as code', (code) => expect(parseInlineValue(code)).toBeUndefined())

  it('are found in prose and headings, but not in fences', () => {
    const book = bookOf(lines('# Top `Cap = 5`', 'Up to `= Cap`, `x = 1`', '```', 'A = 1', '```'))
    expect(book.values).toMatchObject([
      { name: 'Cap', line: 1, column: 7 },
      { formula: 'Cap', line: 2, column: 7, sectionId: book.sections[0].id },
    ])
    expect(markupOf(book)).toContain('<code dataValue>= Cap</code>, <code>x = 1</code>')
  })
})

describe('rules blocks', () => {
  it('are placed at their first line of rules, also in quotes and lists', () => {
    const block = ['```rules', 'list A', '  let B = 1', '```']
    const quoted = block.map((line) => `> ${line}`)
    const listed = ['- item', ...block.map((line) => `  ${line}`)]
    const { rulesBlocks } = bookOf(lines(...block, ...quoted, '', ...listed))
    expect(rulesBlocks.map(({ line, column }) => `${line}:${column}`)).toEqual([
      '2:1',
      '6:3',
      '12:3',
    ])
    expect(new Set(rulesBlocks.map(({ text }) => text))).toEqual(new Set(['list A\n  let B = 1']))
  })

  it('may be typed in capitals, and keep their place beside raw HTML', () => {
    const book = bookOf(lines('<b>x</b>', '', '~~~Rules', '', 'let A = 1 < 2', '~~~'))
    expect(book.rulesBlocks).toMatchObject([{ line: 4, text: '\nlet A = 1 < 2' }])
  })

  it('are not found in a longer fence that shows one', () => {
    expect(bookOf(lines('````md', '```rules', 'x', '```', '````')).rulesBlocks).toEqual([])
  })
})

describe('callouts', () => {
  const callout = (kind, title, body) =>
    `<aside dataCallout=${kind}><p className=callout-title>${title}</p><p>${body}</p></aside>`

  it.each([
    [['> [!example] A *bold* try', '> Roll.'], 'example', 'A <em>bold</em> try'],
    [['> [!house-rule] Ours  ', '> Roll.'], 'house-rule', 'Ours'],
    [['> [!gm]: Spoiler', '> Roll.'], 'gm', 'Spoiler'],
    [['> **[!gm] Spoiler**', '> Roll.'], 'gm', 'Spoiler'],
    [['> ### [!gm] Spoiler', '> Roll.'], 'gm', 'Spoiler'],
    [['{{note,color:red', '##### Tip', 'Roll.', '}}'], 'note', 'Tip'],
  ])('read %j', (text, kind, title) => expect(shown(...text)).toBe(callout(kind, title, 'Roll.')))

  it.each([
    [['> [!NOTE]', '> Roll.'], 'note', 'Note'],
    [['> [!gm]-', '>', '> Roll.'], 'gm', 'For the GM'],
    [['{{descriptive', 'Roll.', '}}'], 'descriptive', 'Read aloud'],
  ])('name %j for its kind, and say so', (text, kind, title) => {
    expect(shown(...text)).toBe(callout(`${kind} dataUntitled`, title, 'Roll.'))
  })

  it('never define a link, which would unmask the others of their kind', () => {
    const markup = shown(
      '> [!gm]: One',
      '',
      '> [!gm]',
      '> Two',
      '',
      '[a]',
      '',
      '[a]: https://a.example',
    )
    expect(markup.match(/dataCallout=gm/g)).toHaveLength(2)
    expect(markup).toContain('href=https://a.example')
  })

  it('stay whole around a comment of several lines', () => {
    expect(shown('> [!gm] Note', '> %%', '> private', '> %%', '> Roll.')).toBe(
      callout('gm', 'Note', 'Roll.'),
    )
  })

  it('leave an ordinary quote alone', () => {
    expect(shown('> [sic] Roll.')).toBe('<blockquote><p>[sic] Roll.</p></blockquote>')
  })
})

describe("other tools' markup", () => {
  it.each([
    '\\page',
    '\\column',
    '\\page\t',
    '\\pagebreakNum',
    '\\columnbreak',
    '::',
    '{{pageNumber,auto}}',
    '{{footnote PART 1 | START}}',
    '{{margin-top:102px}}',
    '{{wide\n}}',
    '{color:purple,text-align:center}',
    '{: .no_toc }',
    '{% include list.html %}',
    '- TOC\n{:toc}',
    '\n======\n',
    '\n%% a private note %%\n',
    '%%\nprivate\n\n# Plans\n\n```\n%%',
    `\n%% ${'private '.repeat(300)}%%\n`,
    '{{frontCover}}',
    '\n{{toc,wide\n- ### [{{ Ash}}{{ 4}}](#p4)\n  - [{{ Oak}}{{ 5}}](#p5)\n}}',
  ])('shows nothing for %j', (markup) => {
    expect(shown('One', markup, 'Two')).toMatch(/^<p>One(<\/p><p>|\s*)Two<\/p>$/)
  })

  it.each([
    ['By {{pen,font:"Old Face" **Ann**}}.', 'By <strong>Ann</strong>.'],
    ['*Red*{color:red} sky', '<em>Red</em> sky'],
    ['Hello {{name}}, {Minimum} pips', 'Hello {{name}}, {Minimum} pips'],
    ['`\\page` and `{{a,b}}`', '<code>\\page</code> and <code>{{a,b}}</code>'],
    ['A ==bright== day, a == b == c', 'A <mark>bright</mark> day, a == b == c'],
    ['Tides^[See *Moon*.] turn', 'Tides<span dataInlineNote> (See <em>Moon</em>.)</span> turn'],
    ['Say <door name> or <Tip>this</Tip>', 'Say <door name> or this'],
    ['Up 5%% here\nand 9%% there', 'Up 5%% here\nand 9%% there'],
    ['`%%` opens\nand `%%` closes', '<code>%%</code> opens\nand <code>%%</code> closes'],
    ['~~old~~ ~5 to ~6', '<del>old</del> ~5 to ~6'],
    ['これは**「強い」**です', 'これは<strong>「強い」</strong>です'],
    ['**AC** :: 12\n**HP** :: 4', '<strong>AC</strong> 12<br></br><strong>HP</strong> 4'],
  ])('reads %j', (text, markup) => expect(shown(text)).toBe(`<p>${markup}</p>`))

  it('lets the headings in a Homebrewery block be sections, with or without their space', () => {
    const { sections } = bookOf(lines('{{wide', '## Ape', '###Actions', '#1 fan', '}}'))
    expect(sections.map(({ title }) => title)).toEqual(['Ape', 'Actions'])
  })

  it('keeps the lines under a comment in their place, and comment marks in a fence', () => {
    const { sections } = bookOf(lines('# A', 'One %% x', '# Hidden', 'y %% two', '# B'))
    expect(sections.map(({ title, line }) => [title, line])).toEqual([
      ['A', 1],
      ['B', 5],
    ])
    expect(markupOf({ sections })).toBe('<p>One two</p>')
    expect(shown('```', '%% a', '%% b', '```')).toContain('%% a\n%% b')
  })

  it('gives an embedded picture its width', () => {
    const book = bookOf('![[map.png|400]]', { images: ['map.png'] })
    expect(markupOf(book)).toContain('width=400')
  })

  it('takes its title from a brew’s settings', () => {
    const brew = lines('```metadata', "title: 'Ash: a bestiary'", '```', '', '# A', '\\page')
    expect(bookOf(brew).info.title).toBe('Ash: a bestiary')
  })

  it("drops a brew's opening styles, but not another book's opening code", () => {
    expect(shown('```css', 'p {}', '```', '', 'A', '\\page')).toBe('<p>A</p>')
    expect(shown('```css', 'p {}', '```')).toContain('p {}')
  })
})

describe('an untrusted book', () => {
  it.each([
    '<script>run()</script>',
    '<style>p { run: 1 }</style>',
    '<iframe src="https://run.example"></iframe>',
    '<object data="run.swf"></object><embed src="run.swf">',
    '<link rel=stylesheet href=run.css><meta http-equiv=refresh content="0;run"><base href=run>',
    '<svg onload=run()><script>run()</script><image href="run.png"/></svg>',
    '<video src=run.mp4 poster=run.png></video><picture><source srcset=run.png></picture>',
    '<img src="https://run.example/a.png" srcset=run.png onerror=run()>',
    '![](//run.example/a.png) ![](data:image/svg+xml,run) ![](file:///run.png)',
    '<p style="background:url(run)" onclick=run() class=run>x</p>',
    '<table background=run.png><tr><td>x</table>',
    '<form action=run><button formaction=run>x</button></form>',
    '[x](javascript:run()) [x](file:///run) <a href=" JaVaScRiPt:run()">x</a>',
    '<a href="java&#9;script:run()">x</a> <a href="data:text/html,run">x</a>',
    '<a id=run name=run>x</a><img name=run><div id=run>x</div> x {#run}',
    '<img data-book-path="../run.png"><code data-value=run>x</code>',
    '![](../run.png) ![](a/%2e%2e/%2e%2e/run.png) ![](..\\\\run.png) ![[../run.png]]',
  ])('keeps nothing active of %s', (text) => {
    expect(shown(text)).not.toMatch(/run/i)
    expect(shown(text)).not.toMatch(/<(?:script|style|iframe|svg|form|object|link|meta|base)/)
  })

  it('keeps harmless tags and the words of unknown ones', () => {
    expect(shown('<u>a</u> <font color=red>b</font><br>c')).toBe('<p><u>a</u> b<br></br>c</p>')
  })

  it('lets a tag left open spoil only its own section', () => {
    const { sections } = bookOf(lines('# A', '<details><b>', '', 'x', '# B', 'y'))
    expect(markupOf({ sections: sections.slice(1) })).toBe('<p>y</p>')
  })
})

it('wraps every item of a list in a paragraph if one is spread out, and otherwise none', () => {
  expect(shown('- a', '- b')).not.toContain('<p>')
  expect(shown('- a', '', '- b').match(/<p>/g)).toHaveLength(2)
  expect(shown('- a', '- b', '', '  c').match(/<p>/g)).toHaveLength(3)
})
