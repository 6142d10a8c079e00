import { describe, expect, it } from 'vitest'
import { htmlToMarkdown } from '@core/writing/import/html-to-markdown'

const wordItem = (level: number, marker: string, text: string) =>
  `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>\n`

describe('HTML as Markdown', () => {
  it('keeps headings, emphasis, links and lists, and drops scripts and styles', () => {
    expect(
      htmlToMarkdown(
        '<style>p{}</style><h2>Tides</h2><script>go()</script><p>A <em>slow</em> <a href="https://example.org/a">turn</a>, <a href="javascript:go()">twice</a>.</p><ol start="0"><li>Ebb<li>Flow</ol>',
      ),
    ).toBe('## Tides\n\nA *slow* [turn](https://example.org/a), twice.\n\n0. Ebb\n1. Flow')
  })

  it('reads the clipboard of Word', () => {
    const html = `<html><body><!--StartFragment--><p class=MsoTitle>Boats</p><p class=MsoNormal><b>Sk</b><b>iff: </b>small<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>${wordItem(1, '·', 'Oars')}${wordItem(2, '1.', 'Left')}${wordItem(2, '2.', 'Right')}${wordItem(1, '·', 'Sail')}<!--EndFragment--></body></html>`
    expect(htmlToMarkdown(html)).toBe(
      '# Boats\n\n**Skiff:** small\n\n- Oars\n  1. Left\n  2. Right\n- Sail',
    )
  })

  it('reads the clipboard of Google Docs', () => {
    const html =
      '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2><span style="font-weight:700">Crew</span></h2><p><span style="font-weight:700;">Mate </span><span style="font-weight:400;font-style:italic">steers</span></p><br><ul><li><p><span>Cook</span></p></li><ul><li><p><span>Boy</span></p></li></ul></ul></b><br class="Apple-interchange-newline">'
    expect(htmlToMarkdown(html)).toBe('## Crew\n\n**Mate** *steers*\n\n- Cook\n  - Boy')
  })

  it('takes the first row for the header, and keeps the caption and every line of a cell', () => {
    expect(
      htmlToMarkdown(
        '<table><caption>Boats</caption><tr><td>Boat<td>Use<tr><td>Skiff<td><p>Fish</p><p>a|b</p></table>',
      ),
    ).toBe('Table: Boats\n\n| Boat  | Use       |\n| ----- | --------- |\n| Skiff | Fish a\\|b |')
  })

  it('unwraps a table that lays out the page', () => {
    expect(htmlToMarkdown('<table><tr><td>Menu<td><h1>Rules</h1><p>Roll.</table>')).toBe(
      'Menu\n\n# Rules\n\nRoll.',
    )
  })

  it('points links within the page at headings, or leaves their words', () => {
    const html =
      '<p><a href="#_Toc1">One</a> <a href="#gone">two</a></p><a name="_Toc1"></a><h2>Long Boats</h2>'
    expect(htmlToMarkdown(html)).toBe('[One](#long-boats) two\n\n## Long Boats')
  })

  it('makes definitions a term list', () => {
    expect(htmlToMarkdown('<dl><dt>Tide<dd>A turn.<dt>Wrack<dd>A gift.</dl>')).toBe(
      '- **Tide**: A turn.\n- **Wrack**: A gift.',
    )
  })

  it('keeps the description of a picture that has no address to keep', () => {
    expect(htmlToMarkdown('<img src="file:///tmp/a.png" alt="A map">')).toBe('A map')
  })

  it('refuses endless nesting in words', () => {
    expect(() => htmlToMarkdown('<div>'.repeat(500))).toThrow(/nests too deeply/)
  })
})
