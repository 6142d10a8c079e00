import { strToU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { htmlToMarkdown } from '@core/writing/import/html-to-markdown'
import { wordToHtml } from '@main/import/word-to-html'
import { importedBook, shownText } from './imports'
import { wordFile, wordParagraph } from './small-texts'

const part = (name, content) =>
  strToU8(
    `<w:${name} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${content}</w:${name}>`,
  )
const level = (depth, start, format = 'decimal', more = '') =>
  `<w:lvl w:ilvl="${depth}">${start === undefined ? '' : `<w:start w:val="${start}"/>`}<w:numFmt w:val="${format}"/>${more}</w:lvl>`
const list = (id, definition, more = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${definition}"/>${more}</w:num>`
const defined = (id, levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels}</w:abstractNum>${list(id, id)}`
const style = (id, content) => `<w:style w:styleId="${id}">${content}</w:style>`
const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
const numbered = (id, depth = 0) =>
  `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>`
const item = (text, id = 1, depth = 0) => wordParagraph(text, numbered(id, depth))
const VANISH = '<w:vanish/>'

const PARTS = {
  'word/numbering.xml': part(
    'numbering',
    defined(1, level(0, 0) + level(1, 3)) +
      list(2, 1, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>') +
      defined(3, level(0, undefined)) +
      defined(4, level(0, 1, 'bullet')) +
      defined(5, level(0, 7, 'decimal', '<w:pStyle w:val="Rung"/>')),
  ),
  'word/styles.xml': part(
    'styles',
    style('Note', `<w:rPr>${VANISH}</w:rPr>`) +
      style('SmallNote', '<w:basedOn w:val="Note"/>') +
      style('OpenNote', '<w:basedOn w:val="Note"/><w:rPr><w:vanish w:val="0"/></w:rPr>') +
      style('Loop', '<w:basedOn w:val="Loop"/>') +
      style('Rung', '<w:pPr><w:numPr><w:numId w:val="5"/></w:numPr></w:pPr>'),
  ),
  'word/footnotes.xml': part(
    'footnotes',
    `<w:footnote w:id="1"><w:p>${run('Cited')}${run('SECRET', VANISH)}</w:p></w:footnote>` +
      `<w:footnote w:id="2">${wordParagraph('SECRET')}</w:footnote>`,
  ),
}
const htmlOf = (...body) => wordToHtml(wordFile(body.join(''), PARTS))
const markdownOf = async (...body) => htmlToMarkdown(await htmlOf(...body))

describe('a Word list', () => {
  it('that starts at 0 becomes a ladder from 0, with no hidden text', async () => {
    const html = await htmlOf(
      wordParagraph('Contacts', '<w:pStyle w:val="Heading1"/>'),
      ...['Nobody', 'A ferryman', 'The harbour master'].map((text) => item(text)),
      wordParagraph('SECRET', '', VANISH),
    )
    expect(shownText(await importedBook(html, 'a.docx')).replace(/\s+/g, ' ')).toMatch(
      /Contacts 0 Nobody 1 A ferryman 2 The harbour master ?$/,
    )
  })

  it.each([
    [
      'counts on after a paragraph',
      [item('a'), wordParagraph('b'), item('c')],
      '0. a\n\nb\n\n1. c',
    ],
    [
      'starts again',
      [item('a'), item('b'), item('c', 2), item('d', 2)],
      '0. a\n1. b\n\n1) c\n2) d',
    ],
    ['names no start', [item('a', 3)], '0. a'],
    ['has bullets', [item('a', 4)], '- a'],
    ['is made by a style', [wordParagraph('a', '<w:pStyle w:val="Rung"/>')], '7. a'],
    [
      'has inner lists',
      [item('a'), item('b', 1, 1), item('c'), item('d', 1, 1)],
      '0. a\n\n   3. b\n1. c\n\n   3. d',
    ],
    [
      'has an item whose words are hidden',
      [item('a'), wordParagraph('SECRET', numbered(1), VANISH), item('c')],
      '0. a\n2. c',
    ],
    [
      'has an item that is hidden whole',
      [
        item('a'),
        wordParagraph('SECRET', `${numbered(1)}<w:rPr>${VANISH}</w:rPr>`, VANISH),
        item('c'),
      ],
      '0. a\n1. c',
    ],
    [
      'has a deleted item',
      [
        `<w:p><w:pPr>${numbered(1)}<w:rPr><w:del/></w:rPr></w:pPr><w:del>${run('SECRET')}</w:del></w:p>`,
        item('b'),
      ],
      '0. b',
    ],
  ])('keeps its numbers when it %s', async (_, body, markdown) => {
    expect(await markdownOf(...body)).toBe(markdown)
  })
})

describe('hidden text in Word', () => {
  it.each([
    ['directly', run('SECRET', VANISH)],
    ['by a character style', run('SECRET', '<w:rStyle w:val="Note"/>')],
    ['by the style that one is based on', run('SECRET', '<w:rStyle w:val="SmallNote"/>')],
    ['as a deletion', '<w:del><w:r><w:delText>SECRET</w:delText></w:r></w:del>'],
    ['as moved away', `<w:moveFrom>${run('SECRET')}</w:moveFrom>`],
    ['in a link', `<w:hyperlink w:anchor="SECRET">${run('SECRET', VANISH)}</w:hyperlink>`],
    ['as a footnote', `<w:r><w:rPr>${VANISH}</w:rPr><w:footnoteReference w:id="2"/></w:r>`],
  ])('is left out when it is hidden %s', async (_, hidden) => {
    expect(await markdownOf(`<w:p>${run('Open ')}${hidden}${run('text')}</w:p>`)).toBe('Open text')
  })

  it('is left out by a paragraph style, except where it is shown again', async () => {
    const styled = (text, id, own = '') => wordParagraph(text, `<w:pStyle w:val="${id}"/>`, own)
    const markdown = await markdownOf(
      styled('SECRET', 'SmallNote'),
      styled('a', 'Note', '<w:vanish w:val="false"/>'),
      styled('b', 'OpenNote'),
      styled('c', 'Loop'),
      wordParagraph('d', `<w:rPr>${VANISH}</w:rPr>`, '<w:webHidden/>'),
    )
    expect(markdown).toBe('a\n\nb\n\nc\n\nd')
  })

  it('is left out of footnotes, and leaves no empty row in a table', async () => {
    const row = (text, own = '') =>
      `<w:tr>${`<w:tc>${wordParagraph(text, '', own)}</w:tc>`.repeat(2)}</w:tr>`
    const markdown = await markdownOf(
      `<w:tbl>${row('a')}${row('SECRET', VANISH)}${row('b')}</w:tbl>`,
      '<w:p><w:r><w:footnoteReference w:id="1"/></w:r></w:p>',
    )
    expect(markdown).toContain('| a | a |\n| - | - |\n| b | b |')
    expect(markdown).toContain('Cited')
    expect(markdown).not.toContain('SECRET')
  })
})

describe('HTML', () => {
  it.each([
    ['', '<span hidden>SECRET</span>'],
    ['', '<span style="color: red; DISPLAY : None !important">SECRET</span>'],
    ['', '<span style="visibility:hidden"><b>SECRET</b></span>'],
    ['', "<span style='mso-hide:\nall'>SECRET</span>"],
    ['', '<span class=msoDel><del cite="mailto:A">SECRET</del></span>'],
    ['', '<img hidden src="a.png" alt="SECRET"><input type="hidden" value="SECRET">'],
    ['<!-- /* Styles */ p.Note, span.Note {display:none} -->', '<span class="Note">SECRET</span>'],
    ['#a { display: none } .b { display: inline }', '<i id="a" class="b">SECRET</i>'],
    ['@media screen { body p > .gm { display: none } }', '<i class="gm">SECRET</i>'],
  ])('loses what is hidden: %s %s', (sheet, hidden) => {
    expect(htmlToMarkdown(`<style>${sheet}</style><p>Open ${hidden}text</p>`)).toBe('Open text')
  })

  it.each([
    '@media print { .a { display: none } }',
    '.a { display: none } .a.b { display: inline }',
    '.other .a, .a:hover, .a::before, body > .a { display: none }',
    'body { visibility: hidden }',
  ])('keeps what is shown under %s', (sheet) => {
    const html = `<style>${sheet}</style><p><span class="a b" aria-hidden="true">Open</span></p>`
    expect(htmlToMarkdown(html)).toBe('Open')
  })

  it('keeps the numbers of its items', () => {
    const html = '<ol start="0"><li>a<li hidden>SECRET<li>b<li value="5">c<li>d</ol>'
    expect(htmlToMarkdown(html)).toBe('0. a\n1. b\n5. c\n6. d')
  })
})
