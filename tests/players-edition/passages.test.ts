import { describe, expect, it } from 'vitest'
import { bookOf, gridOf, lines, markupOf } from '../book/books'
import { editionOfPages, openText } from './outputs'

describe('the players’ edition', () => {
  it.each([
    '> [!gm]\n> SECRET',
    '> [!GM note] SECRET',
    '>[!gm-only]-\n>SECRET\nSECRET on a lazy line',
    '> [!DM’s eyes only]\n> SECRET',
    '> [!G.M.]\n> SECRET',
    '> [!geheim]\n> SECRET',
    '> [!gm]\n> ## SECRET\n\\columnbreak\n___\n> ### Actions\n> SECRET',
    ...['meneur', 'privé'].map((kind) => `> [!${kind}]\n> SECRET`),
    ...[
      ...['Notes du MJ', 'Pour le MJ', 'Note MJ', 'Secret du MJ', 'Pour le maître du jeu'],
      ...[
        'Réservé au meneur',
        'Notas para el DJ',
        'Hinweis für den Spielleiter',
        'Notes for the GM',
      ],
    ].map((title) => `> [!note] ${title}\n> SECRET`),
    '> [!warning] Nur für die Spielleitung\n> SECRET',
    '> [!note]- DM Notes\n> SECRET',
    '> [!note] For the GM\n> SECRET',
    '{{note\n##### ⚠️ DUNGEON MASTER EYES ONLY\nSECRET\n}}',
    '> [!Secret]\n> SECRET',
    '> [!note|gm]\n> SECRET',
    '> [!warning] GM only\n> SECRET',
    '> \\[!gm\\]\n> SECRET',
    '> **[!gm]** SECRET',
    '> ### [!gm] SECRET\n> SECRET',
    '> ![gm]\n> SECRET',
    '> ［！ＧＭ］\n> SECRET',
    '> [!gm]: SECRET',
    '> [!gm]\n> SECRET\n>\n> [!example]\n> ```\n> SECRET\n> ```\n> > SECRET',
    '> [!gm]\n> SECRET\n\\page\n> SECRET\n\\column\n> SECRET',
    '> [!gm]\n> SECRET\n<!-- note -->\n> SECRET',
    '> [!gm]\n> SECRET\n%% note %%\n> SECRET',
    '> [!gm]\n> %% SECRET %%',
    '<br>\n> [!gm]\n> SECRET',
    '<details>\n<summary>Spoiler</summary>\n\t> [!gm]\n\t> SECRET\n</details>',
    '<details><summary>GM only</summary>\n\nSECRET\n\n</details>',
    '<blockquote><p>[!gm] SECRET</p><blockquote>SECRET</blockquote>SECRET</blockquote>',
    '<div class="box gm-only">\n\n<div>SECRET</div>\n\n## SECRET\n\n</div>',
    '<section class=secret>SECRET</section>',
    '<gm>SECRET</gm>',
    '> [!example]\n> Read aloud.\n>\n> [!gm]\n> SECRET',
    '> > [!gm]\n> > SECRET',
    '- [!gm] SECRET\n  - SECRET',
    '1. > [!gm] SECRET\n   > SECRET',
    '| A | B |\n|-|-|\n| x | [!gm] SECRET [[a|SECRET]] |\n| > [!gm] SECRET | SECRET |',
    '```ad-gm\nSECRET\n```',
    '````ad-note\n```ad-gm\nSECRET\n```\n> [!gm]\n> SECRET\n````',
    '~~~ad-note\ntitle: GM only\nSECRET\n~~~',
    '::: gm\n::: tip\nSECRET\n:::\n```\n:::\n```\nSECRET\n:::',
    ':::{.gm-note}\nSECRET\n:::',
    '!!! gm "SECRET"\n\n    SECRET\n\n    SECRET',
    '??? note "GM only"\n    SECRET',
    '/// gm | SECRET\nSECRET\n///',
    '{{note,gm\n{{wide\nSECRET\n}}\nSECRET\n}}',
    'Word.%% SECRET\nSECRET %% word.',
    '%%SECRET1%% and %%SECRET2%%',
    '%%\nRoll d%% for SECRET, 50%% SECRET\n\n# SECRET\n```\n%%',
    '| A | B |\n|-|-|\n| x %% SECRET [[a|b]] %% | z |\n%% | SECRET | y | %%',
    '<table><tr><td>a %% SECRET %%</td><td>[!gm] SECRET</td></tr></table>',
    'Word <!-- SECRET:\n- SECRET\n\n# SECRET\n--> word.',
    '{% comment %}\nSECRET\n{% endcomment %} {%- # SECRET -%}',
    '{::comment}SECRET{:/} {# SECRET #} {/* SECRET */} {>> SECRET <<} {{!-- SECRET --}}',
    '<div hidden>SECRET</div> <span style="color:red; display: none">SECRET</span>',
    '<p title="x" HIDDEN="">SECRET</p><template>SECRET</template>',
    '[//]: # (SECRET (very))\n[comment]: <> "SECRET\nSECRET"',
    'Text.\n\n[^never]: SECRET[^b]\n[^b]: SECRET',
    'Roll d%%.\n\n%% SECRET %%\n\nIt works 50%% of the time.',
    'Roll d%%, 50%% of the time. %% SECRET %%\n\nRoll d%% again.',
    'Roll d%% here. %% SECRET %%',
    '> [!gm]\n> ## SECRET (GM only) #gm',
    '[unused]: SECRET.md "SECRET"',
    'A mark %% see[^h] %% here.\n\n[^h]: SECRET\n\n    SECRET',
    '> [!gm]\n> x[^a] [y]\n\n[^a]: SECRET[^B]\n[^b]: SECRET[^a]\n\n[y]: SECRET.md',
    '```rules\nlet X = 1 // SECRET\n// SECRET\n```',
    'It`s a tick\n\n%% SECRET %% and it`s another',
  ])('keeps back %j, and nothing around it', (secret) => {
    const open = openText(`# Town\n\nBefore.\n\n${secret}\n\nAfter.\n`)
    expect(open).not.toMatch(/secret/i)
    expect(open).toMatch(/^# Town\n\nBefore\.\n[^]*\nAfter\.\n$/)
  })

  it.each([
    'Roll d%% on the table, or 1D%%, 50%% of the time.',
    'Type \\%% or `%%` or <code>%%</code>, and `a\nb %% c`.',
    '```\n%% code\n<!-- code\n> [!gm]\n> An example.\n```',
    '> ```mermaid\n> %% code\n> ```',
    '    %% indented code',
    'Write `[!gm]`, or \\[!gm] in a sentence.',
    '> [!note] Advice for the GM\n> Be fair.',
    '> [!gmail]\n> [GM] You see a door.',
    '> [!spoiler]\n> Be fair.\n\n> [!note] Keeper\n> Be fair.',
    '## Advice for the GM\n\n## Only the GM rolls\n\n## The Game Master (GM)\n\n#GM advice',
    '**GM:** Only the GM knows. Ask in the #gm channel, or see [GM only](#gm).',
    'Write `(GM only)`.\n\n```\n## Plot (GM only)\n```\n\n| Roll | Who |\n|-|-|\n| Luck | GM only |',
    'Session 2\\%% is 100%%% fun.',
    '<div class="hidden-xs" title="a hidden door" aria-hidden="true">Open</div>',
    '<GM name> and {{GM}} are blanks to fill in. ## Heading {#anchor}',
    '[![a secret door](a.png)](https://example.com)',
    'A note.[^a] [A link][b]\n\n[^a]: Open[^c]\n[^c]: Open\n\n[b]: https://example.com',
    '??? says, {GM gives a description}.',
    '[Fire]: burns all that it touches',
    '```rules\nlet Site = "https://example.com"\n```',
  ])('leaves %j as it is', (text) => {
    expect(openText(`# Town\n\n${text}\n`)).toBe(`# Town\n\n${text}\n`)
  })

  it.each([
    ['%% SECRET\n\nSECRET', 3, 'never closed'],
    ['Text\n<!-- SECRET', 4, 'never closed'],
    ['The DC is 15%% SECRET\nSECRET %%', 3, 'may open a comment'],
    ['Day 2%% SECRET %% a\n\nb\n\n%%\nSECRET\n%%\n\nDay 3%% SECRET %% c', 3, 'may open a comment'],
    ['Day 2%%\nSECRET\n\nSECRET\n%%\n\nDay 3%%\nSECRET\n%%', 3, 'may open a comment'],
    ['Day 2%% SECRET %% a %% SECRET 30%% b', 3, 'may open a comment'],
    ['Roll d%%.\n\nDay 2%% SECRET %% a\n\nRoll d%% b', 5, 'may open a comment'],
    ['Tax is 5%%%SECRET%% a\n\nb 30 %%SECRET%% c', 3, 'may open a comment'],
    ['a\n\nTax is 5%%% SECRET\n\nSECRET 9%% b', 5, 'may open a comment'],
    ['## Secrets (GM only)\n\nSECRET', 3, 'hides nothing'],
    ['## Plot – for the Keeper’s eyes only\n\nSECRET', 3, 'hides nothing'],
    ['## Taverns #gm #town\n\nSECRET', 3, 'hides nothing'],
    ['Open.\n\n> **GM only:** SECRET', 5, 'hides nothing'],
    ['- Kind. *DM only*: SECRET', 3, 'hides nothing'],
    ['**Not for players** SECRET', 3, 'hides nothing'],
    ['| A | Truth (GM only) |\n|-|-|\n| x | SECRET |', 3, 'hides nothing'],
    ['> [!keeper]\n> SECRET', 3, 'may or may not'],
    ['%% roll d%% SECRET %% open %%x2%%', 3, 'may end the comment'],
    ['Room 12%%SECRET DC 15%%', 3, 'may open a comment'],
    ['{% comment %} SECRET', 3, 'never closed'],
    ['<div hidden>\n\nSECRET', 3, 'never closed'],
    ['::: gm\nSECRET', 3, 'never closed'],
    ['```ad-gm\nSECRET', 3, 'never closed'],
    ['[!gm]\nSECRET', 3, 'not clear how much'],
    ['## [!gm] SECRET', 3, 'not clear how much'],
    ['> Open. [!gm] SECRET', 3, 'not clear how much'],
    ['> [!gm SECRET', 3, 'not clear how much'],
    ['SECRET\n{: .gm }', 4, 'not clear how much'],
    ['| A | [!gm] B |\n|-|-|\n| x | SECRET |', 3, 'not clear how much'],
    ['> [!gm]\n\nSECRET', 3, 'is empty'],
    ['!!! gm\nSECRET', 3, 'is empty'],
    ['> [!gm]\n> SECRET\n\n\\page\n\n> SECRET', 8, 'across a break'],
    ['```rules\nlet X = 1\n\n> [!gm]\n> SECRET\n\n```rules\n```', 6, 'shown as code'],
    ['    > [!gm]\n    > SECRET', 3, 'shown as code'],
    ['Stray %% mark\n\n> [!gm]\n> x %% SECRET', 3, 'middle of a callout'],
  ])('stops at %j, and names the line', (text, line, cause) => {
    expect(() => openText(`# Town\n\n${text}\n`)).toThrow(
      new RegExp(`rules\\.md:${line}: .*${cause}`),
    )
  })

  it('stops at a tag for the GM, until a setting says what it means', () => {
    const pages = (setting: string): string => `---\ntags: [town, gm]\n${setting}---\n# Cult\n`
    expect(() => openText(pages(''))).toThrow(/rules\.md:2: The tag "gm"/)
    expect(openText(pages('gm: false\n'))).toBe(pages('gm: false\n'))
  })

  it('counts the passages, and keeps the numbers of the lines', () => {
    const text = lines('# A', '', '> [!gm]', '> x', '', '%% y', 'z %%', '', '# B', '', '`N = 1`')
    const { keptBack, rules } = editionOfPages(text)
    expect(keptBack).toBe(2)
    expect([rules.book.sections[1].line, rules.book.values[0].line]).toEqual([9, 11])
    expect(openText(text)).toBe(lines('# A', '', '# B', '', '`N = 1`'))
  })

  it('leaves the blocks around a secret joined or apart, as they were', () => {
    const tablesOf = (...text) => editionOfPages(lines(...text)).rules.book.tables.map(gridOf)
    expect(tablesOf('| A | B |', '|-|-|', '<!-- | x | 1 | -->', '| y | 2 |')[0]).toEqual([
      ['A', 'B'],
      ['y', '2'],
    ])
    expect(tablesOf('0. No', '1. Duke', '   > [!gm]', '   > Lich', '2. King')[0].slice(1)).toEqual([
      ['0', 'No'],
      ['1', 'Duke'],
      ['2', 'King'],
    ])
    expect(tablesOf('0. a', '1. b', '', '> [!gm] x', '', '0. c', '1. d')).toHaveLength(2)
    expect(openText('Words\n> [!gm] x\n---\n')).toBe('Words\n\n---\n')
    expect(openText('> [!gm] x\n%%\ny\n%%\nOpen\n')).toContain('Open')
  })

  it('drops the mark of a footnote that a secret holds', () => {
    expect(openText('Open[^a].\n\n> [!gm]\n> [^a]: SECRET\n')).toBe('Open.\n\n')
  })
})

describe('the whole book', () => {
  it('shows no comment, and loses no word beside one', () => {
    const text = 'Kind.%% a\nb %% Sells rope.\n\nStays.\n\n%%\nc\n%%\n\nRoll d%%, 50%% of the time.'
    expect(markupOf(bookOf(text))).toBe(
      '<p>Kind. Sells rope.</p><p>Stays.</p><p>Roll d%%, 50%% of the time.</p>',
    )
  })

  it('names a row without the marker that keeps it from players', () => {
    const book = bookOf('| Item | Cost |\n|-|-|\n| [!gm] Pistol | 9 |')
    expect(gridOf(book.tables[0])[1]).toEqual(['Pistol', '9'])
    expect(markupOf(book)).toContain('dataForGm')
  })

  it('shows any spelling of a callout for the GM as one', () => {
    expect(markupOf(bookOf('> [!DM note]\n> x'))).toContain('dataCallout=gm')
  })
})

it('keeps back a stat block’s part for the GM, and asks about the second half of a secret monster', () => {
  const parts = 'attacks:\n  - name: GM only\n    desc: SECRET\n  - name: Bite\n    desc: OPEN'
  expect(openText(`# A\n\`\`\`statblock\nname: Eel\n${parts}\n\`\`\``)).toMatch(
    /^(?![^]*SECRET)[^]*OPEN/,
  )
  const halves = (heading) =>
    `# A\n___\n> [!gm]\n> ## Eel\n\n\\columnbreak\n\n___\n> ${heading}\n> Bites.`
  expect(() => openText(halves('### Actions'))).toThrow(/across a break/)
  expect(openText(halves('## Ray'))).toContain('Bites.')
})
